import { editDistance } from './edit-distance.ts';
import { isStopWord, lexicon } from './lexicon.ts';
import { type ReadWord, readText } from './read-text.ts';

const MOST_CORRECTIONS = 4;
const MOST_REWORDINGS = 10;

const tidy = (text: string) => text.replace(/\s+/g, ' ').trim();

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

/** The query without one of its parts, the last first. 'à louer' and 'F3' go whole. */
function shortenings(text: string): string[] {
  const parts: ReadWord[][] = [];
  for (const { words } of readText(text)) {
    const [first, before] = [words[0], parts.at(-1)?.at(-1)];
    const isSameMeasure = first?.code !== undefined && first.code === before?.code;
    const continues = before && (first?.attached || isSameMeasure || isStopWord(before.stem));
    if (continues) parts.at(-1)?.push(...words);
    else parts.push([...words]);
  }
  if (parts.length < 2) return [];
  return parts
    .reverse()
    .map((part) => tidy(`${text.slice(0, part[0]?.start)} ${text.slice(part.at(-1)?.end)}`));
}

/** What to try when a query finds nothing: one word respelt, then one word left out. */
export function rewordings(text: string, rareWords: ReadonlySet<string>): string[] {
  const words = readText(text)
    .flatMap((phrase) => phrase.words)
    .filter((word) => !isStopWord(word.stem))
    .slice(0, MOST_REWORDINGS);
  const replacing = ({ start, end }: ReadWord, by: string) =>
    tidy(text.slice(0, start) + by + text.slice(end));
  const respelt = words.flatMap((word) =>
    corrections(word, rareWords).map((spelling) => replacing(word, spelling)),
  );
  return [...respelt.slice(0, MOST_REWORDINGS - 3), ...shortenings(text)].slice(0, MOST_REWORDINGS);
}
