import type { Locale } from '#domain/locales.ts';
import { shortened } from '#domain/text/characters.ts';
import { wordsIn } from '#server/platform/texts.ts';

const EXCERPT_LENGTH = 60;

/** Why a row makes no ad, or what a shop should know about a row or a file that was read. */
export interface Note {
  code: string;
  values?: Record<string, string | number>;
}

/** Enough of a cell for a note to quote. */
export const excerpt = (cell: string) => shortened(cell.replace(/\s+/g, ' '), EXCERPT_LENGTH);

export function wordSkip({ code, values }: Note, locale: Locale): string {
  return wordsIn(locale)(`csv.skip.${code}`, values);
}

export function wordWarning({ code, values }: Note, locale: Locale): string {
  const word = wordsIn(locale);
  // The cause is the code of a refusal, which is worded as when a photo is uploaded.
  const cause = values?.cause && word(`error.${values.cause}`, values);
  return word(`csv.warning.${code}`, { ...values, cause: cause ?? '' });
}
