import { expect, test } from 'vitest';
import { MOROCCO } from '#domain/market/packs/morocco/morocco.ts';
import { TUNISIA } from '#domain/market/packs/tunisia/tunisia.ts';
import { splitLimits } from './query-limits.ts';

function read(text, { currency } = MOROCCO) {
  const { words, limits } = splitLimits(text, currency);
  return [words, ...limits.map(({ kind, min, max }) => `${kind} ${min ?? ''}..${max ?? ''}`)];
}

test.each([
  ...[
    'moins de 4500',
    'jusqu’à 4500 dh',
    "jusqu'a 4 500dh",
    'max 4500',
    'budget 4500',
    '4500 dh max',
  ],
  ...[
    '4500 max',
    'moins de 4500 dh/mois',
    'à moins de 4500 DH par mois',
    'under 4500',
    'up to 4,500 MAD',
  ],
  ...[
    'بأقل من 4500 درهم',
    'أقل من ٤٥٠٠',
    '9el men 4500',
    '4500 dh',
    'moins de 4.5k',
    'أقل من 90 ألف ريال',
  ],
])('"%s" is a top price', (budget) => {
  expect(read(`studio à louer ${budget}`)).toEqual(['studio à louer', 'price ..4500']);
});

test.each([
  ['studio entre 2000 et 4500 dh', 'studio', 'price 2000..4500'],
  ['شقة بين 30 و 40 مليون', 'شقة', 'price 300000..400000'],
  ['villa à partir de 2 000 000', 'villa', 'price 2000000..'],
  ['clio moins de 90000 km', 'clio', 'mileage ..90000'],
  ['clio moins de 120 000 km max 80000 dh', 'clio', 'mileage ..120000', 'price ..80000'],
  ['clio 4 moins de 80000', 'clio 4', 'price ..80000'],
  ['iphone 12 max 4000 dh', 'iphone 12', 'price ..4000'],
  ['iphone 12 max 4000', 'iphone 12', 'price ..4000'],
  ['villa plus de 200 m²', 'villa', 'surface 200..'],
  ['logan entre 2014 et 2018', 'logan', 'year 2014..2018'],
])('"%s" holds its ranges', (text, ...expected) => expect(read(text)).toEqual(expected));

test.each([
  ...[
    'peugeot 3008',
    'iphone 14 pro max 128',
    'xs max 64',
    't max 530',
    'air max 270',
    'studio 40 m2',
  ],
  ...[
    'chiot moins de 6 mois',
    'clio 90000 km',
    'tv plus de 50 pouces',
    'lot de 100',
    'pneu 205 55',
  ],
])('"%s" holds none', (text) => expect(read(text)).toEqual([text]));

test('the currency is the site’s', () => {
  expect(read('golf max 40000 dt', TUNISIA)).toEqual(['golf', 'price ..40000']);
  expect(read('golf 40000 dh', TUNISIA)).toEqual(['golf 40000 dh']);
});
