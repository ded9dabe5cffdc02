import { type Market, perMarket } from '#domain/market/market.ts';
import { districtsNamed, LARGE_CITIES, placesNamed } from '#domain/market/places.ts';
import { fold } from '#domain/text/fold.ts';
import { isStopWord } from './lexicon.ts';
import { branchOf } from './lexicon-categories.ts';
import { isQuoted, type Phrase, type ReadWord } from './read-text.ts';
import { typoCount } from './typos.ts';

/** The cities or districts that some phrases of a query name. Several may share the name. */
export interface NamedPlace {
  kind: 'place' | 'district';
  ids: string[];
  /** How many phrases the name takes. */
  length: number;
}

const LONGEST_NAME = 4;
const SHORTEST_GUESSED_NAME = 6;
const LEADS_TO_A_PLACE = /(?:^|\s)(?:[aà]|au|in|f|fi|في|quartier)\s+$/i;

/** A slip of the finger rarely means a village. */
const largeCities = perMarket(({ places }) =>
  places
    .slice(0, LARGE_CITIES)
    .flatMap(({ id, names }) => Object.values(names).map((name) => ({ id, name: fold(name) }))),
);

/** 'بطنجة' and 'فكازا' carry their preposition. */
function firstFound(name: string, find: (name: string) => string[]): string[] {
  const found = find(name);
  const bare = name.replace(/^لل/, 'ال').replace(/^[بفل](?=...)/, '');
  return found.length > 0 || bare === name ? found : find(bare);
}

/** 'for sale' and 'ثلاجة جديدة' hold ordinary words; 'villa sale' and 'الجديدة' name towns. */
function isOrdinary(word: ReadWord, text: string): boolean {
  if (word.text === 'sale') return /\b(?:for|on)\W+$/i.test(text.slice(0, word.start));
  // Only the hamza tells ovens from Ifrane.
  if (word.text === 'افران') return text[word.start] === 'أ';
  return word.known !== undefined && !word.guessed && !/^[بف]?ال/.test(word.text);
}

function citiesOf(market: Market, words: ReadWord[], text: string): string[] {
  const [word] = words;
  const isAlone = word !== undefined && words.length === 1;
  if (isAlone && isOrdinary(word, text)) return [];
  const name = words.map((each) => each.text).join(' ');
  const exact = firstFound(name, (each) => placesNamed(market, each).map(({ id }) => id));
  if (exact.length > 0 || !isAlone || word.known || name.length < SHORTEST_GUESSED_NAME)
    return exact;
  const near = largeCities(market).find(
    (city) => city.name.startsWith(name) || typoCount(name, city.name),
  );
  return near ? [near.id] : [];
}

/** Many districts bear ordinary names (Polo, Marina, Centre), which are places only in the right company. */
function districtsOf(market: Market, run: Phrase[], before: Phrase[], text: string): string[] {
  const words = run.flatMap((phrase) => phrase.words);
  const [first, last] = [words[0], words.at(-1)];
  if (!first || !last || isStopWord(last.stem)) return [];
  const name = words.map((word) => word.text).join(' ');
  const ids = firstFound(name, (each) =>
    districtsNamed(market, each).map(({ district }) => district.id),
  );
  const isPlainlyAName =
    words.some(({ known, guessed }) => !known || guessed) || first.text === 'hay';
  if (ids.length === 0 || isPlainlyAName) return ids;
  const isAfterProperty = before.some(({ forms }) =>
    forms.some(({ concept }) => branchOf(concept.category) === 'property'),
  );
  return isAfterProperty || (before.length > 0 && LEADS_TO_A_PLACE.test(text.slice(0, first.start)))
    ? ids
    : [];
}

/** The place that is named from one phrase of a query on. The longest name wins, and then a city. */
export function placeAt(
  market: Market,
  phrases: Phrase[],
  at: number,
  text: string,
): NamedPlace | undefined {
  for (let length = Math.min(LONGEST_NAME, phrases.length - at); length > 0; length -= 1) {
    const run = phrases.slice(at, at + length);
    const words = run.flatMap((phrase) => phrase.words);
    if (words.some((word) => isQuoted(word, text))) continue;
    const cities = citiesOf(market, words, text);
    if (cities.length > 0) return { kind: 'place', ids: cities, length };
    const districts = districtsOf(market, run, phrases.slice(0, at), text);
    if (districts.length > 0) return { kind: 'district', ids: districts, length };
  }
  return undefined;
}
