import { type Concept, isNeutralWord, isStopWord, isWishWord } from '../lexicon.ts';
import type { Phrase } from '../read-text.ts';
import { isPlaceWord } from '../recognise-word.ts';

export const wordsOf = (text: string) => new Set(text.split(' '));
/** After a noun, these say what it is for or part of. */
export const TARGET_WORDS = wordsOf(
  'pour for de du des dyal dial diyal dyl nta3 ta3 anti contre ديال ديل ل',
);
/** These start what comes with the thing sold, or where it is. */
const EXTRA_WORDS = wordsOf('avec with m3a sans au sur dans chez pres مع بدون في قرب');

export const isThing = ({ kind }: Concept) => kind === 'thing';
export const isBrand = ({ kind }: Concept) => kind === 'brand';
export const firstWord = ({ words }: Phrase) => words[0]?.text ?? '';
export const namesFirmly = ({ forms }: Phrase, test: (concept: Concept) => boolean) =>
  forms.some(({ concept, weak }) => !weak && test(concept));
export const isLink = (phrase: Phrase) =>
  TARGET_WORDS.has(firstWord(phrase)) || EXTRA_WORDS.has(firstWord(phrase));

/** A word that may well name the thing sold, though the lexicon has no row for it. */
export function isUnlistedNoun({ words: [word], forms }: Phrase): boolean {
  if (!word || forms.length > 0 || word.attached || word.text.length < 3) return false;
  const stem = word.known ?? word.stem;
  if (isStopWord(stem) || isWishWord(stem) || isNeutralWord(stem)) return false;
  return /\p{L}{2}/u.test(word.text) && !word.code && !isPlaceWord(stem);
}

/** A processor or an amount of memory: 'i5', '64 Go', '4 RAM'. */
export function isDeviceFigure(phrase: Phrase, next: Phrase | undefined): boolean {
  const pair = `${firstWord(phrase)} ${next ? firstWord(next) : ''}`;
  return /^(?:i [3579]|\d+ (?:g[ob]?|ram))$/.test(pair);
}
