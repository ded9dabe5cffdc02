import { fold } from '#domain/text/fold.ts';
import { isArabic } from './stem.ts';

/** How a word is said. `vowels[i]` stands before `consonants[i]`, and the last one ends the word. */
export interface Sound {
  consonants: string;
  vowels: string[];
  /** Arabic script leaves short vowels unwritten. */
  arabic: boolean;
}

// One letter for each sound: C is 'ch', X is 'kh' and G is 'gh'.
const LATIN_SPELLINGS: [RegExp, string][] = [
  [/t?[cs]h|x/g, 'C'],
  [/kh|5/g, 'X'],
  [/th/g, 't'],
  [/gh|4/g, 'G'],
  [/ph|v/g, 'f'],
  [/dj|g(?=e)/g, 'j'],
  [/c(?=[ei])/g, 's'],
  [/[9qcg]/g, 'k'],
  [/[78]/g, 'h'],
  [/6/g, 't'],
  [/p/g, 'b'],
  [/3/g, 'a'],
  [/2/g, ''],
  [/ou|[ow]/g, 'u'],
  [/ee|y/g, 'i'],
  [/([^aeiu])\1+/g, '$1'],
];
const ARABIC_LETTERS = 'ابتجحخدرزسشصضطعغفقكلمنهوي';
const ARABIC_SOUNDS = 'abtjhXdrzsCsdtaGfkklmnhui';

function spoken(word: string): string {
  if (!isArabic(word)) {
    return LATIN_SPELLINGS.reduce((text, [from, to]) => text.replace(from, to), word);
  }
  return [...word.replace(/ه$/, 'ا')]
    .map((letter) => ARABIC_SOUNDS[ARABIC_LETTERS.indexOf(letter)] ?? '')
    .join('');
}

/** The sound of a stem in either script. */
export function soundOf(word: string): Sound {
  const text = spoken(word);
  const vowels = text.split(/[^aeiu]/).map((run) => run.replace(/(.)\1+/g, '$1'));
  const consonants = [...text.replace(/[aeiu]/g, '')];
  // 'mmwaj' and 'memwaj' are one word: a repeated consonant counts once unless a full vowel parts it.
  for (let at = consonants.length - 1; at > 0; at -= 1) {
    if (consonants[at] === consonants[at - 1] && /^e?$/.test(vowels[at] ?? '')) {
      consonants.splice(at, 1);
      vowels.splice(at, 1);
    }
  }
  return { consonants: consonants.join(''), vowels, arabic: isArabic(word) };
}

const FRENCH_SPELLINGS: [RegExp, string][] = [
  [/(?:er|ez)$/, 'i'],
  [/(..)[stxd]+$/, '$1'],
  [/(..)e$/, '$1'],
  [/é|è|ê|ai|ei/g, 'i'],
  [/e?au|eu/g, 'o'],
  [/oi/g, 'wa'],
  [/tion/g, 'sion'],
  [/qu/g, 'k'],
  [/gu(?=[ei])/g, 'k'],
  [/g(?=i)/g, 'j'],
  [/x/g, 'ks'],
  [/([cps]h)|h/g, '$1'],
  [/(^|[^o])uu/g, '$1ii'],
  [/(^|[^o])u/g, '$1i'],
  [/([aeiou])s(?=[aeiou])/g, '$1z'],
];

/** A French word as Darija would write it: 'imprimante' as 'imprimant', 'aspirateur' as 'aspirator'. */
export function asSaidInFrench(word: string): string {
  return fold(
    FRENCH_SPELLINGS.reduce((text, [from, to]) => text.replace(from, to), word.toLowerCase()),
  );
}

/** No other letter, in either script, makes one of these five sounds. */
const STEADY_LETTERS = 'lmnrzلمنرز';

/** One bit for each that a word holds. Words that sound alike agree, and this is quick to tell. */
export function steadySoundsOf(word: string): number {
  let bits = 0;
  for (const letter of word) {
    const at = STEADY_LETTERS.indexOf(letter);
    if (at >= 0) bits |= 1 << (at % 5);
  }
  return bits;
}

/** False for spellings that only French or English would use, such as 'calme' or 'cuisine'. */
export function couldBeDarija(word: string): boolean {
  if (isArabic(word) || !/[a-z]{2}/.test(word)) return false;
  return /\d/.test(word) || !/c[^h]|eau|qu[ei]|ph|tion$|ment$|eur$|ing$|ier$|[^aeiou]y$/.test(word);
}

const NEVER = 9;

function vowelCost(a: string, b: string): number {
  if (a === b) return 0;
  const [full, other] = [a, b].map((run) => run.replaceAll('e', '')).sort(longestFirst);
  if (full === undefined || other === undefined || full === other) return 0.1;
  if (other === '') return full.length > 1 ? 1.2 : a.includes('e') || b.includes('e') ? 0.4 : 0.6;
  return full.includes(other) ? 0.5 : 1.2;
}

const longestFirst = (a: string, b: string) => b.length - a.length;

/** How far apart the vowels of two words with the same consonants are, if they can be one word. */
export function soundDistance(a: Sound, b: Sound): number | undefined {
  if (a.consonants !== b.consonants || a.consonants.length < 2) return undefined;
  const last = a.consonants.length;
  let cost = 0;
  for (let at = 0; at <= last; at += 1) {
    const [left = '', right = ''] = [a.vowels[at], b.vowels[at]];
    if (at === last) cost += endingCost(left, right);
    else if (a.arabic && !left && right.length === 1) cost += unwrittenCost(right, at);
    else if (b.arabic && !right && left.length === 1) cost += unwrittenCost(left, at);
    else cost += vowelCost(left, right);
  }
  // The more consonants agree, the less the vowels have to.
  const most = [0.45, 1.05, 1.5][Math.min(last, 4) - 2] ?? 0;
  return cost <= most ? cost : undefined;
}

/** Arabic script always writes something for a word's first vowel. */
const unwrittenCost = (vowel: string, at: number) => (at > 0 || vowel === 'e' ? 0.2 : NEVER);

/** The last vowel is always heard: 'kora' is not 'kori'. A French silent e is tolerated. */
function endingCost(a: string, b: string): number {
  if (a === b) return 0;
  if (a + b === 'e') return 0.5;
  return a.at(-1) === b.at(-1) ? 0.4 : NEVER;
}
