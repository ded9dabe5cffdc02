import { OTHER_PLACE, PLACES, resolvePlace } from '#domain/places/places.ts';
import { fold } from '#domain/text/fold.ts';
import type { Phrase, ReadWord } from './read-text.ts';
import { typoCount } from './typos.ts';

const LONGEST_NAME = 4;
const SHORTEST_GUESSED_NAME = 6;
/** The rows of PLACES start with the large cities; a slip of the finger rarely means a village. */
const LARGE_CITIES = PLACES.slice(0, 40).flatMap(({ id, names }) =>
  Object.values(names).map((name) => ({ id, name: fold(name) })),
);

function exactPlace(name: string): string | undefined {
  // 'بطنجة' and 'فكازا' carry their preposition.
  return [name, name.replace(/^لل/, 'ال').replace(/^[بفل](?=...)/, '')]
    .map((each) => resolvePlace(each).city)
    .find((city) => city !== OTHER_PLACE);
}

/** 'for sale' and 'ثلاجة جديدة' hold ordinary words; 'villa sale' and 'الجديدة' name towns. */
function isOrdinary(word: ReadWord, text: string): boolean {
  if (word.text === 'sale') return /\b(?:for|on)\W+$/i.test(text.slice(0, word.start));
  // Only the hamza tells ovens from Ifrane.
  if (word.text === 'افران') return text[word.start] === 'أ';
  return word.known !== undefined && !word.guessed && !/^[بف]?ال/.test(word.text);
}

function placeOfWord(word: ReadWord, text: string): string | undefined {
  if (isOrdinary(word, text)) return undefined;
  const exact = exactPlace(word.text);
  if (exact || word.known || word.text.length < SHORTEST_GUESSED_NAME) return exact;
  return LARGE_CITIES.find(({ name }) => name.startsWith(word.text) || typoCount(word.text, name))
    ?.id;
}

/** The place named from the first of these phrases on, and how many phrases its name takes. */
export function placeAt(
  phrases: Phrase[],
  text: string,
): { id: string; length: number } | undefined {
  for (let length = Math.min(LONGEST_NAME, phrases.length); length > 0; length -= 1) {
    const words = phrases.slice(0, length).flatMap((phrase) => phrase.words);
    const [first] = words;
    const id =
      first && words.length === 1
        ? placeOfWord(first, text)
        : exactPlace(words.map((word) => word.text).join(' '));
    if (id) return { id, length };
  }
  return undefined;
}
