import { editDistance } from './edit-distance.ts';
import { isArabic } from './stem.ts';

const LOOK_ALIKES = ['aeiouy', 'جحخ', 'بتني', 'رز', 'سش', 'صض', 'عغ', 'فق'];

const undoubled = (word: string) => word.replace(/(.)\1+/g, '$1');

/**
 * How many slips turn the intended word into the typed one, when few enough for their length.
 * Words with a digit never have typos. Short words differ from other real words by one letter
 * ('table', 'cable'), so the shorter the word, the fewer kinds of slip count.
 */
export function typoCount(typed: string, intended: string): number | undefined {
  if (typed.length < 4 || /\d/.test(typed) || /\d/.test(intended)) return undefined;
  if (typed.at(-1) === intended.at(-1) && undoubled(typed) === undoubled(intended)) return 0.5;

  const longest = Math.max(typed.length, intended.length);
  if (longest < 5) return undefined;
  if (typed[0] !== intended[0] && longest < 7) return undefined;
  const most = longest >= 9 && typed[0] === intended[0] && !isArabic(typed) ? 2 : 1;
  const count = editDistance(typed, intended, most);
  if (count > most) return undefined;
  if (count === 2 && typed.length < 8) return undefined;
  // Arabic writes few vowels, so one other letter nearly always makes another word.
  const isShort = longest <= (isArabic(typed) ? 6 : 5);
  return isShort && !isShortWordSlip(typed, intended) ? undefined : count;
}

/** A dropped letter, two swapped letters, one vowel for another, or the wrong dots in Arabic. */
function isShortWordSlip(typed: string, intended: string): boolean {
  if (typed.length !== intended.length) return typed.length < intended.length;
  const letters = (word: string) =>
    [...word]
      .map((letter) => LOOK_ALIKES.find((group) => group.includes(letter))?.[0] ?? letter)
      .sort()
      .join('');
  return letters(typed) === letters(intended);
}
