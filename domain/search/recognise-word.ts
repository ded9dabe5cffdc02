import { PLACES } from '#domain/places/places.ts';
import { foldedWords } from '#domain/text/fold.ts';
import { possibleSingulars } from './broken-plurals.ts';
import { editDistance } from './edit-distance.ts';
import { lexicon } from './lexicon.ts';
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

const MAX_REMEMBERED_WORDS = 50_000;
const SHORTEST_SURE_TYPO = 7;
const SHORTEST_SURE_PLURAL = 5;
const remembered = new Map<string, Recognition | undefined>();

/** The word of the lexicon that a folded word is, sounds like in Darija, or misspells. */
export function recogniseWord(word: string): Recognition | undefined {
  if (remembered.has(word)) return remembered.get(word);
  if (remembered.size >= MAX_REMEMBERED_WORDS) remembered.clear();
  const recognition = bySpelling(word) ?? byGuess(word);
  remembered.set(word, recognition);
  return recognition;
}

function bySpelling(word: string): Recognition | undefined {
  const stems = [stem(word), ...(PLACE_WORDS.has(stem(word)) ? [] : riskyStems(word))];
  const known = stems.find((each) => lexicon().known.has(each));
  return known === undefined ? undefined : { stem: known, by: 'spelling', doubtful: false };
}

const PLACE_WORDS = new Set(
  PLACES.flatMap(({ names, aliases }) => [...Object.values(names), ...aliases])
    .flatMap(foldedWords)
    .map(stem),
);

function byGuess(word: string): Recognition | undefined {
  if (word.length < 3 || !/\p{L}/u.test(word) || PLACE_WORDS.has(stem(word))) return undefined;
  const respellings = [
    // Darija attaches its article: 'lbartma', 'eltelaja'.
    word.replace(/^[ae]?l(?=[a-z\d]{4})/, ''),
    word.replace(/(?<=....)at$/, 'a'),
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

function soundGuesses(word: string): Guess[] {
  if (!couldBeDarija(word) && !isArabic(word)) return [];
  const sound = soundOf(stem(word));
  const consonants = sound.consonants.length;
  const hasDarijaDigit = /\d/.test(word);
  return (lexicon().sounds.get(sound.consonants) ?? []).flatMap((entry): Guess[] => {
    // Arabic script is spelt by convention; only long borrowed words vary ('تيليفون', 'تلفون').
    if (sound.arabic && !isBorrowedVariant(stem(word), entry.stem)) return [];
    const cost = soundDistance(sound, entry.sound);
    const acrossScripts = entry.sound.arabic !== sound.arabic;
    if (cost === undefined || (acrossScripts && consonants < 3 && cost > 0.2)) return [];
    const sure = acrossScripts
      ? hasDarijaDigit && consonants >= 3 && cost <= 0.2
      : cost <= (consonants >= 4 || hasDarijaDigit ? 0.6 : consonants === 3 ? 0.2 : -1);
    return [
      { stem: entry.stem, by: 'sound', doubtful: !sure, cost: cost + (acrossScripts ? 0.65 : 0) },
    ];
  });
}

function isBorrowedVariant(word: string, known: string): boolean {
  const consonants = (text: string) => text.replace(/(?<=.)[اوي]/g, '').replace(/ه$/, '');
  return Math.min(word.length, known.length) >= 5 && consonants(word) === consonants(known);
}

/** One bit for each letter that a word holds. */
const lettersOf = (word: string) =>
  [...word].reduce((bits, letter) => bits | (1 << (letter.charCodeAt(0) % 32)), 0);
const withoutLowestBit = (bits: number) => bits & (bits - 1);
const hasOverTwoBits = (bits: number) => withoutLowestBit(withoutLowestBit(bits)) !== 0;

let stemsWithLetters: { known: string; letters: number }[] | undefined;

function typoGuesses(typed: string): Guess[] {
  stemsWithLetters ??= [...lexicon().spellings.keys()].map((known) => ({
    known,
    letters: lettersOf(known),
  }));
  const typedLetters = lettersOf(typed);
  const guesses: Guess[] = [];
  for (const { known, letters } of stemsWithLetters) {
    // Rules out nearly every word at the cost of a few instructions.
    if (hasOverTwoBits(letters ^ typedLetters) || Math.abs(known.length - typed.length) > 2)
      continue;
    const sameStart = known[0] === typed[0];
    const count = typoCount(typed, known);
    if (count === undefined) continue;
    const shortest = count < 1 ? SHORTEST_SURE_TYPO - 2 : SHORTEST_SURE_TYPO;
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
