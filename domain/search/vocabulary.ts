import type { Market } from '#domain/market/market.ts';
import { lexicon } from './lexicon.ts';
import { type ReadWord, readText } from './read-text.ts';

/** What a site adds to the lexicon. */
export interface Vocabulary {
  market: Market;
  /** The ads' words that the lexicon lacks; those that share a lookup key with the query suffice. */
  rareWords: ReadonlySet<string>;
  /** The admins' groups of words and phrases that mean the same. */
  synonyms: readonly (readonly string[])[];
}

/** The ads' misspellings of such a word were indexed under it, so a query need not look for them. */
export const isSettled = ({ known, guessed }: ReadWord) =>
  known !== undefined && !guessed && lexicon().spellings.has(known);

/** The stems of a query whose meaning depends on the rare words of the ads. */
export function unsettledStems(text: string): string[] {
  return readText(text)
    .flatMap(({ words }) => words)
    .filter((word) => !isSettled(word) && word.stem.length > 2 && !/^\d+$/.test(word.stem))
    .map(({ stem }) => stem);
}
