import { ANIMALS } from './animals.ts';
import { ELECTRONICS } from './electronics.ts';
import { FASHION } from './fashion.ts';
import { HOME } from './home.ts';
import { LEISURE } from './leisure.ts';
import { OTHER } from './other.ts';
import { PROPERTY } from './property.ts';
import { VEHICLES } from './vehicles.ts';
import { WORK } from './work.ts';

/**
 * The things that people sell, by category id. A row is one thing:
 *
 *     English | French | standard Arabic | Darija in Latin letters | Darija in Arabic | wider things
 *
 * Commas part the forms in a column, and the first English form names the row. Regular plurals,
 * articles and Darija respellings need no form of their own. A form that ends in '?' has other
 * meanings too ('portable?'), and counts in an ad only where the rest of the ad bears it out, or
 * where the title opens with it. With '??' ('ram??' for a sheep) opening the title is not enough.
 * The Darija columns stay empty where people say the French word.
 */
export const THINGS = Object.entries({
  ...VEHICLES,
  ...PROPERTY,
  ...ELECTRONICS,
  ...HOME,
  ...FASHION,
  ...LEISURE,
  ...ANIMALS,
  ...WORK,
  ...OTHER,
});
