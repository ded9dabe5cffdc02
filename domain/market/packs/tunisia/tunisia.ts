import { namesOf } from '../../../text/names.ts';
import { marketOfPack } from '../pack.ts';
import { placesOf } from '../place-rows.ts';
import { STANDARD_CATEGORIES } from '../standard-categories.ts';
import { DISTRICT_LINES, PLACE_ROWS } from './places.ts';

export const TUNISIA = marketOfPack({
  country: {
    code: 'TN',
    names: namesOf('Tunisia|Tunisie|تونس'),
    within: namesOf('in Tunisia|en Tunisie|في تونس'),
    everywhere: namesOf('All of Tunisia|Toute la Tunisie|كل تونس'),
  },
  currency: {
    code: 'TND',
    symbols: namesOf('DT|د.ت'),
    names: namesOf('dinars|الدينار'),
    words: ['dinar', 'dinars tunisiens', 'd', 'dnt', 'دينار', 'دنانير', 'دينارا', 'د'],
    smallUnits: [{ words: ['millime', 'millimes', 'مليم'], perUnit: [1000] }],
    millionsPerUnit: 1000,
    hasThreeDecimals: true,
  },
  categories: STANDARD_CATEGORIES,
  places: placesOf(PLACE_ROWS, DISTRICT_LINES),
});
