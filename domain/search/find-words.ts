import { meaningOf, readProse } from './read-text.ts';
import { couldBeDarija, soundDistance, soundOf } from './sound.ts';
import { typoCount } from './typos.ts';

const SHORTEST_MISSPELT_WORD = 7;

const PHRASES_KEPT = 5000;

/** Each word meets every word of the other side, so its sound is worked out once. */
const wordsOf = (text: string) =>
  readProse(text).flatMap((phrase) =>
    phrase.words.map((word) => ({
      ...word,
      sound: soundOf(word.stem),
      isDarija: couldBeDarija(word.text),
    })),
  );

type Word = ReturnType<typeof wordsOf>[number];

/** The same phrases are looked for in every ad. */
const wordsByPhrase = new Map<string, Word[]>();

function wordsOfPhrase(phrase: string): Word[] {
  const words = wordsByPhrase.get(phrase) ?? wordsOf(phrase);
  if (wordsByPhrase.size >= PHRASES_KEPT) wordsByPhrase.clear();
  wordsByPhrase.set(phrase, words);
  return words;
}

function isSameWord(written: Word, wanted: Word): boolean {
  if (written.stem === wanted.stem) return true;
  if (written.known && !written.guessed) return !wanted.guessed && written.known === wanted.known;
  if (!wanted.guessed && meaningOf(written) === wanted.known) return true;
  if (wanted.stem.length >= SHORTEST_MISSPELT_WORD && typoCount(written.stem, wanted.stem)) {
    return true;
  }
  return (
    (written.isDarija || wanted.isDarija) &&
    wanted.sound.consonants.length >= 3 &&
    soundDistance(written.sound, wanted.sound) !== undefined
  );
}

/**
 * Those of the words or phrases that a text holds, as whole words in any spelling: case, accents,
 * articles, plurals, Darija in either script, and typos in long words. Translations do not count.
 */
export function findWords(text: string, wanted: readonly string[]): string[] {
  if (wanted.length === 0) return [];
  const written = wordsOf(text);
  return wanted.filter((phrase) => {
    const words = wordsOfPhrase(phrase);
    const standsAt = (start: number) =>
      words.every((word, offset) => {
        const candidate = written[start + offset];
        return candidate !== undefined && isSameWord(candidate, word);
      });
    return words.length > 0 && written.some((_, start) => standsAt(start));
  });
}
