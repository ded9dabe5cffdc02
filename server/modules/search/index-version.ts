import { createHash } from 'node:crypto';
import { CATEGORIES } from '#domain/categories/categories.ts';
import { PLACES } from '#domain/places/places.ts';
import { BRANDS } from '#domain/search/lexicon/brands.ts';
import { ORDINARY_WORDS, STOP_WORDS, WISH_WORDS } from '#domain/search/lexicon/plain-words.ts';
import { QUALITIES } from '#domain/search/lexicon/qualities.ts';
import { THINGS } from '#domain/search/lexicon/things.ts';
import { RULES_VERSION } from '#domain/search/listing-terms.ts';

export function fingerprint(data: unknown): number {
  return createHash('sha256').update(JSON.stringify(data)).digest().readInt32BE();
}

/** Changes with any edit to the lexicon, the categories or the places. */
export const INDEX_VERSION = fingerprint([
  RULES_VERSION,
  [THINGS, BRANDS, QUALITIES, STOP_WORDS, WISH_WORDS, ORDINARY_WORDS],
  [CATEGORIES, PLACES],
]);
