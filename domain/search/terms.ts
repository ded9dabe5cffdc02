import { foldedWords } from '#domain/text/fold.ts';
import { remembering } from './remembering.ts';

// A word's term is its stem. Every other kind carries a sign that no word holds.

export const conceptTerm = (id: string) => `#${id}`;
/** The word that an ad's own spelling stands for. */
export const meantTerm = (stem: string) => `~${stem}`;
export const codeTerm = (code: string) => `+${code}`;
export const titleTerm = (term: string) => `t:${term}`;
/** What the ad is about: in 'Coque iPhone', the case and not the phone. */
export const subjectTerm = (conceptId: string) => `s:${conceptId}`;
/** The subject beyond doubt: the title opens with it. It takes a concept's id, or an unknown word. */
export const leadTerm = (name: string) => `l:${name}`;
/** What a thing shows or serves: the cat of 'Tableau chat noir', the phone of 'Coque iPhone'. */
export const motifTerm = (conceptId: string) => `m:${conceptId}`;

/** Only titles give these, so they need no title term of their own. */
export const isMotifTerm = (term: string) => term.startsWith('m:');
export const isFilterTerm = (term: string) => term.includes('=');

const keyOf = remembering((text) => foldedWords(text).join('_'));

export const filterTerm = (name: string, value: string) => `${keyOf(name)}=${keyOf(value)}`;
