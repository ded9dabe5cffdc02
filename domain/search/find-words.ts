import { meaningOf, type ReadWord, readProse } from './read-text.ts';
import { couldBeDarija, soundDistance, soundOf } from './sound.ts';
import { typoCount } from './typos.ts';

const SHORTEST_MISSPELT_WORD = 7;

const wordsOf = (text: string) => readProse(text).flatMap((phrase) => phrase.words);

function isSameWord(written: ReadWord, wanted: ReadWord): boolean {
  if (written.stem === wanted.stem) return true;
  if (written.known && !written.guessed) return !wanted.guessed && written.known === wanted.known;
  if (!wanted.guessed && meaningOf(written) === wanted.known) return true;
  if (wanted.stem.length >= SHORTEST_MISSPELT_WORD && typoCount(written.stem, wanted.stem)) {
    return true;
  }
  const sound = soundOf(wanted.stem);
  return (
    (couldBeDarija(written.text) || couldBeDarija(wanted.text)) &&
    sound.consonants.length >= 3 &&
    soundDistance(soundOf(written.stem), sound) !== undefined
  );
}

/**
 * Those of the words or phrases that a text holds, as whole words in any spelling: case, accents,
 * articles, plurals, Darija in either script, and typos in long words. Translations do not count.
 */
export function findWords(text: string, wanted: readonly string[]): string[] {
  const written = wordsOf(text);
  return wanted.filter((phrase) => {
    const words = wordsOf(phrase);
    const standsAt = (start: number) =>
      words.every((word, offset) => {
        const candidate = written[start + offset];
        return candidate !== undefined && isSameWord(candidate, word);
      });
    return words.length > 0 && written.some((_, start) => standsAt(start));
  });
}
