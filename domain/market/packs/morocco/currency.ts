import { namesOf } from '../../../text/names.ts';
import type { Currency } from '../../market.ts';

export const DIRHAM: Currency = {
  code: 'MAD',
  symbols: namesOf('DH|درهم'),
  names: namesOf('dirhams|الدرهم'),
  words: ['dirham', 'dhs', 'drhm', 'دراهم', 'درهما', 'د.م.', 'ده'],
  smallUnits: [
    // A 'frank' is the centime's older name.
    { words: ['centime', 'centimes', 'cts', 'santim', 'سنتيم', 'frank', 'فرنك'], perUnit: [100] },
    // A rial is a twentieth of a dirham in most of the country, and half a dirham in the north.
    {
      words: ['rial', 'rials', 'ryal', 'ryals', 'riyal', 'riyals', 'ryel', 'riyel', 'ريال'],
      perUnit: [20, 2],
    },
  ],
  millionsPerUnit: 100,
  hasThreeDecimals: false,
};
