import { foldedWords } from '#domain/text/fold.ts';

// A word's term is its stem. Every other kind carries a sign that no word holds.

export const conceptTerm = (id: string) => `#${id}`;
/** The word that an ad's own spelling stands for. */
export const meantTerm = (stem: string) => `~${stem}`;
export const codeTerm = (code: string) => `+${code}`;
export const titleTerm = (term: string) => `t:${term}`;
/** What the ad is about: in 'Coque iPhone', the case and not the phone. */
export const subjectTerm = (conceptId: string) => `s:${conceptId}`;

export const isFilterTerm = (term: string) => term.includes('=');

export function filterTerm(name: string, value: string): string {
  return `${foldedWords(name).join('_')}=${foldedWords(value).join('_')}`;
}
