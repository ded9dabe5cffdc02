import { createHash } from 'node:crypto';
import { BRANDS } from '#domain/search/lexicon/brands.ts';
import { CLUES } from '#domain/search/lexicon/clues.ts';
import { LOOK_ALIKES, PLACE_WORDS } from '#domain/search/lexicon/look-alikes.ts';
import {
  NEUTRAL_WORDS,
  ORDINARY_WORDS,
  STOP_WORDS,
  WISH_WORDS,
} from '#domain/search/lexicon/plain-words.ts';
import { QUALITIES } from '#domain/search/lexicon/qualities.ts';
import { THINGS } from '#domain/search/lexicon/things.ts';
import { RULES_VERSION } from '#domain/search/listing-terms.ts';

export function fingerprint(data: unknown): number {
  return createHash('sha256').update(JSON.stringify(data)).digest().readInt32BE();
}

/** Changes with any edit to the lexicon. Renaming a category or a place leaves it as it is. */
export const INDEX_VERSION = fingerprint([
  RULES_VERSION,
  [THINGS, BRANDS, QUALITIES, STOP_WORDS, WISH_WORDS, ORDINARY_WORDS],
  [NEUTRAL_WORDS, CLUES, LOOK_ALIKES, PLACE_WORDS],
]);
