import { possibleSingulars } from './broken-plurals.ts';
import { editDistance } from './edit-distance.ts';
import { LOOK_ALIKES, PLACE_WORDS } from './lexicon/look-alikes.ts';
import { isStopWord, lexicon, type SoundEntry } from './lexicon.ts';
import { remembering } from './remembering.ts';
import { couldBeDarija, soundDistance, soundOf } from './sound.ts';
import { isArabic, riskyStems, stem } from './stem.ts';
import { typoCount } from './typos.ts';

export interface Recognition {
  /** The lexicon's stem for the word. */
  stem: string;
  by: 'spelling' | 'plural' | 'sound' | 'typo';
  /** It could well be a name or a word that the lexicon lacks: 'Hassan' sounds like 'حصان'. */
  doubtful: boolean;
}

type Guess = Recognition & { cost: number };

const SHORTEST_SURE_TYPO = 6;
const SHORTEST_SURE_PLURAL = 5;
const SHORTEST_GLUED_PART = 3;
const SHORTEST_GLUED = 7;

/** The word of the lexicon that a folded word is, sounds like in Darija, or misspells. */
export const recogniseWord = remembering((word): Recognition | undefined => {
  const spelt = bySpelling(word);
  if (spelt || isRealWord(word)) return spelt;
  return byGuess(word);
});

let lookAlikes: Set<string> | undefined;

/** A word of a dictionary that is near one of the lexicon's, yet means something else. */
export function isRealWord(word: string): boolean {
  lookAlikes ??= new Set(LOOK_ALIKES.split(/\s+/));
  return lookAlikes.has(stem(word));
}

/** Whether a word would be taken for another, were it not listed among the look-alikes. */
export const invitesAGuess = (word: string) =>
  !bySpelling(word) && (byGuess(word) ?? seamOf(word)) !== undefined;

/** Where a word parts into two of the lexicon's, of which one names a thing or a brand. */
function seamOf(word: string): number | undefined {
  if (word.length < SHORTEST_GLUED) return undefined;
  const { forms, known } = lexicon();
  const names = (part: string) =>
    forms.get(part)?.some(({ weak, concept }) => !weak && concept.kind !== 'quality');
  for (let cut = word.length - SHORTEST_GLUED_PART; cut >= SHORTEST_GLUED_PART; cut -= 1) {
    const [first, second] = [word.slice(0, cut), word.slice(cut)];
    if (!known.has(first) || isStopWord(first) || !known.has(stem(second)) || isStopWord(second))
      continue;
    if (names(first) || (second.length > SHORTEST_GLUED_PART + 1 && names(stem(second))))
      return cut;
  }
  return undefined;
}

/** Where to part two words that were typed without their space, unless the whole is a word too. */
export const gluedAt = remembering((word) => (isRealWord(word) ? undefined : seamOf(word)));

function bySpelling(word: string): Recognition | undefined {
  const stems = [stem(word), ...(placeWords.has(stem(word)) ? [] : riskyStems(word))];
  const known = stems.find((each) => lexicon().known.has(each));
  return known === undefined ? undefined : { stem: known, by: 'spelling', doubtful: false };
}

const placeWords = new Set(PLACE_WORDS.split(/\s+/));

export const isPlaceWord = (wordStem: string) => placeWords.has(wordStem);

/** 'gta', 'gddr' and 'ddr3' sound like Darija words only because Darija drops its vowels too. */
const isAbbreviation = (word: string) =>
  !isArabic(word) && (word.length <= 3 || /^[^aeiouy\d]{3,4}\d?$/.test(word) || /[01]/.test(word));

function byGuess(word: string): Recognition | undefined {
  if (!/\p{L}/u.test(word) || isAbbreviation(word) || placeWords.has(stem(word))) return undefined;
  // People draw a word out for emphasis: 'jdiiid', 'neuuuf'.
  const undrawn = word.replace(/(\p{L})\1{2,}/gu, '$1');
  const drawnOut = undrawn === word ? undefined : bySpelling(undrawn);
  if (drawnOut) return { ...drawnOut, by: 'typo' };
  const respellings = [
    // Darija attaches its article: 'lbartma', 'eltelaja'.
    word.replace(/^[ae]?l(?=[a-z\d]{4})/, ''),
    word.replace(/(....)at$/, '$1a'),
    // Some write غ as 8, which is otherwise ه.
    word.replaceAll('8', 'gh'),
  ].filter((other) => other !== word);
  const guesses = [
    ...pluralGuesses(stem(word)),
    ...soundGuesses(word),
    ...respellings.flatMap(soundGuesses).map((it) => ({ ...it, cost: it.cost + 0.3 })),
    ...[...new Set([stem(word), word])].flatMap(typoGuesses),
  ];
  const lettersOff = (guess: Guess) => editDistance(word, guess.stem, word.length);
  return guesses.sort((a, b) => a.cost - b.cost || lettersOff(a) - lettersOff(b))[0];
}

/** The shorter moulds also fit names and adjectives: 'جمال' is camels, beauty, and a man. */
function pluralGuesses(plural: string): Guess[] {
  if (!isArabic(plural)) return [];
  const doubtful = plural.length < SHORTEST_SURE_PLURAL;
  const isThing = (singular: string) =>
    lexicon()
      .forms.get(singular)
      ?.some(({ concept }) => concept.kind !== 'brand');
  return possibleSingulars(plural)
    .filter(isThing)
    .map((singular) => ({ stem: singular, by: 'plural', doubtful, cost: 0 }));
}

/** Whether a word is long enough for its sound to tell, and written as such a word would be. */
function mayBeHeardAs(word: string, entry: SoundEntry): boolean {
  const consonants = entry.sound.consonants.length;
  if (isArabic(word)) {
    // Arabic script is spelt by convention; only long borrowed words vary ('تيليفون', 'تلفون').
    if (entry.sound.arabic) return isBorrowedVariant(word, entry.stem);
    return entry.borrowed && consonants >= 3 && word.length + consonants >= 9;
  }
  // A writer may leave the ع out, but does not make one up: 'kit3a' is not '9etta'.
  if (word.includes('3') && !/[3ع]/.test(entry.stem)) return false;
  if (/\d/.test(word)) return !entry.borrowed;
  if (word.length >= 5) return true;
  return entry.borrowed
    ? soundDistance(soundOf(word), entry.sound) === 0
    : word[0] === entry.stem[0];
}

function soundGuesses(word: string): Guess[] {
  if (!couldBeDarija(word) && !isArabic(word)) return [];
  const bare = stem(word);
  const sound = soundOf(bare);
  const consonants = sound.consonants.length;
  const hasDarijaDigit = /\d/.test(word);
  const isLong = consonants >= 4 || hasDarijaDigit || (consonants === 3 && word.length >= 6);
  return (lexicon().sounds.get(sound.consonants) ?? []).flatMap((entry): Guess[] => {
    if (!mayBeHeardAs(bare, entry)) return [];
    const cost = soundDistance(sound, entry.sound);
    const acrossScripts = entry.sound.arabic !== sound.arabic;
    if (cost === undefined || (acrossScripts && consonants < 3 && cost > 0.2)) return [];
    if (entry.borrowed && consonants < 4 && cost > 0.6) return [];
    const sure = acrossScripts
      ? (hasDarijaDigit && consonants >= 3 && cost <= 0.2) || (consonants >= 5 && cost <= 0.6)
      : cost <= (isLong ? 0.6 : consonants === 3 ? 0.2 : -1);
    return [
      { stem: entry.stem, by: 'sound', doubtful: !sure, cost: cost + (acrossScripts ? 0.65 : 0) },
    ];
  });
}

function isBorrowedVariant(word: string, known: string): boolean {
  const consonants = (text: string) => text.replace(/(?!^)[اوي]/g, '').replace(/ه$/, '');
  return Math.min(word.length, known.length) >= 5 && consonants(word) === consonants(known);
}

/** One bit for each letter that a word holds. */
const lettersOf = (word: string) =>
  [...word].reduce((bits, letter) => bits | (1 << (letter.charCodeAt(0) % 32)), 0);
const withoutLowestBit = (bits: number) => bits & (bits - 1);
const hasOverTwoBits = (bits: number) => withoutLowestBit(withoutLowestBit(bits)) !== 0;

type Target = { known: string; letters: number };
let targetsByStart: Map<string, Target[]> | undefined;

/** The stems that a word may misspell. Its first letter is right, or else missing or swapped. */
function typoTargets(typed: string): Target[] {
  if (!targetsByStart) {
    targetsByStart = new Map();
    for (const known of lexicon().spellings.keys()) {
      for (const start of new Set(known.slice(0, 2))) {
        const targets = targetsByStart.get(start) ?? [];
        targets.push({ known, letters: lettersOf(known) });
        targetsByStart.set(start, targets);
      }
    }
  }
  return targetsByStart.get(typed.charAt(0)) ?? [];
}

function typoGuesses(typed: string): Guess[] {
  const typedLetters = lettersOf(typed);
  const guesses: Guess[] = [];
  for (const { known, letters } of typoTargets(typed)) {
    // Rules out nearly every word at the cost of a few instructions.
    if (hasOverTwoBits(letters ^ typedLetters) || Math.abs(known.length - typed.length) > 2)
      continue;
    const sameStart = known[0] === typed[0];
    const count = typoCount(typed, known);
    if (count === undefined) continue;
    const shortest = count < 1 ? SHORTEST_SURE_TYPO - 1 : SHORTEST_SURE_TYPO;
    const sure = sameStart && count <= 1 && known.length >= shortest;
    const swapped = [...typed].sort().join('') === [...known].sort().join('');
    guesses.push({
      stem: known,
      by: 'typo',
      doubtful: !sure,
      cost: count * (swapped ? 0.5 : 0.7),
    });
  }
  return guesses;
}
