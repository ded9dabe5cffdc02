import type { Reading } from '#domain/listings/search-query.ts';
import { isFiller } from './demands.ts';
import { lexicon } from './lexicon.ts';
import type { NamedPlace } from './query-place.ts';
import type { Phrase } from './read-text.ts';

const tidy = (text: string) => text.replace(/\s+/g, ' ').trim();

/** Without its place, a query also loses the 'à' or 'f' that led to it. */
export function placeReading(
  { kind, ids, length }: NamedPlace,
  phrases: Phrase[],
  at: number,
  text: string,
): Reading {
  const before = phrases[at - 1];
  const start = (before && isFiller(before) ? before : phrases[at])?.words[0]?.start;
  const end = phrases[at + length - 1]?.words.at(-1)?.end;
  return { kind, value: ids.join(), without: tidy(`${text.slice(0, start)} ${text.slice(end)}`) };
}

/** The words that were taken for others. Quotation marks undo that. An unfinished word is no mistake. */
export function spellingReadings({ words }: Phrase, text: string): Reading[] {
  return words.flatMap(({ text: folded, known = '', guessed, start, end }) => {
    const value = guessed && lexicon().spellings.get(known);
    if (!value || known.startsWith(folded)) return [];
    const typed = text.slice(start, end);
    const without = tidy(`${text.slice(0, start)}"${typed}"${text.slice(end)}`);
    return { kind: 'spelling', value, typed, without };
  });
}
