import { isStopWord, lexicon } from './lexicon.ts';
import type { ReadWord } from './read-text.ts';
import { isRealWord } from './recognise-word.ts';
import { remembering } from './remembering.ts';
import { couldBeDarija, soundDistance, soundOf, steadySoundsOf } from './sound.ts';
import { isArabic } from './stem.ts';
import { typoCount } from './typos.ts';

const MOST_VARIANTS = 12;
const SHORTEST_PREFIX = 3;
/** A word that is known to exist only takes a look-alike for its typo from this length. */
const SHORTEST_CONFUSABLE = 7;

const shortestFirst = (a: string, b: string) => a.length - b.length || (a < b ? -1 : 1);

/** A word shares at least one of these with its completions, its typos and its other spellings. */
export function lookupKeys(stem: string): { head: string; tail: string; sound: string } {
  return {
    head: stem.slice(0, SHORTEST_PREFIX),
    tail: stem.slice(0, 1) + stem.slice(-2),
    sound: soundOf(stem).consonants,
  };
}

const keptSoundOf = remembering(soundOf);

function soundsAlike(typed: string, other: string): boolean {
  if (!couldBeDarija(typed) && !couldBeDarija(other)) return false;
  if (![typed, other].every((word) => couldBeDarija(word) || isArabic(word))) return false;
  const sound = keptSoundOf(typed);
  const shortest = /\d/.test(typed + other) ? 2 : 3;
  return (
    sound.consonants.length >= shortest && soundDistance(sound, keptSoundOf(other)) !== undefined
  );
}

/** The ads' words that are this word with a typo on either side, or in another Darija spelling. */
export function otherSpellings(word: ReadWord, rareWords: ReadonlySet<string>): string[] {
  const isKnown = word.known !== undefined && !word.guessed;
  const exists = isKnown || rareWords.has(word.stem);
  const steadySounds = steadySoundsOf(word.stem);
  const isVariant = (other: string) => {
    if (isRealWord(other) && (exists || isRealWord(word.stem))) return false;
    const typos = typoCount(word.stem, other);
    if (typos !== undefined && typos < 1) return true;
    const shortest = isKnown ? SHORTEST_CONFUSABLE + 1 : SHORTEST_CONFUSABLE - 1;
    if (typos !== undefined && (!exists || (typos === 1 && word.stem.length >= shortest))) {
      return true;
    }
    return !isKnown && steadySoundsOf(other) === steadySounds && soundsAlike(word.stem, other);
  };
  return [...rareWords].filter(isVariant).sort(shortestFirst).slice(0, MOST_VARIANTS);
}

/** A word that is whole is not completed: 'table' must not bring 'tablette'. */
export function isUnfinished(word: ReadWord, rareWords: ReadonlySet<string>): boolean {
  if (word.text.length < SHORTEST_PREFIX || /^\d+$/.test(word.text) || word.code) return false;
  if (word.known && !word.guessed) return false;
  return !rareWords.has(word.stem) || word.stem.length >= SHORTEST_CONFUSABLE - 1;
}

/** The words of the lexicon and of the ads that start like this one. */
export function completions(word: ReadWord, rareWords: ReadonlySet<string>): string[] {
  const start = isArabic(word.text) ? word.stem : word.text;
  const startingSo = (words: Iterable<string>) =>
    [...words]
      .filter((other) => other.startsWith(start) && !isStopWord(other))
      .sort(shortestFirst)
      .slice(0, MOST_VARIANTS);
  return [...startingSo(lexicon().known), ...startingSo(rareWords)];
}
