import { editDistance } from './edit-distance.ts';
import { isStopWord, lexicon } from './lexicon.ts';
import { type ReadWord, readText } from './read-text.ts';

const MOST_CORRECTIONS = 4;
const MOST_REWORDINGS = 10;

/** Further from the word than search would go by itself, which is fine for a question. */
function corrections({ stem, known, guessed }: ReadWord, rareWords: ReadonlySet<string>): string[] {
  if ((known && !guessed) || stem.length < 3 || /\d/.test(stem)) return [];
  const most = Math.min(3, Math.ceil(stem.length / 3));
  const { spellings } = lexicon();
  return [...spellings.keys(), ...rareWords]
    .filter((other) => other !== stem && (other[0] === stem[0] || other[1] === stem[1]))
    .map((other) => ({ other, distance: editDistance(stem, other, most) }))
    .filter(({ distance }) => distance <= most)
    .sort((a, b) => a.distance - b.distance)
    .slice(0, MOST_CORRECTIONS)
    .map(({ other }) => spellings.get(other) ?? other);
}

/** What to try when a query finds nothing: one word respelt, then one word left out. */
export function rewordings(text: string, rareWords: ReadonlySet<string>): string[] {
  const words = readText(text)
    .flatMap((phrase) => phrase.words)
    .filter((word) => !isStopWord(word.stem))
    .slice(0, MOST_REWORDINGS);
  const replacing = ({ start, end }: ReadWord, by: string) =>
    (text.slice(0, start) + by + text.slice(end)).replace(/\s+/g, ' ').trim();
  const respelt = words.flatMap((word) =>
    corrections(word, rareWords).map((spelling) => replacing(word, spelling)),
  );
  const shortened = words.length > 1 ? words.toReversed().map((word) => replacing(word, '')) : [];
  return [...respelt.slice(0, MOST_REWORDINGS - 3), ...shortened].slice(0, MOST_REWORDINGS);
}
