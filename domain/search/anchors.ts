import { EVERYTHING, type Expression } from './expression.ts';
import { lookupKeys } from './word-variants.ts';

/** Roughly how many ads in a thousand hold a term of each kind. */
const SHARES: [prefix: string, share: number][] = [
  [EVERYTHING, 1000],
  ['photo=', 800],
  ['attr_', 300],
  ['city=', 80],
  ['category=', 60],
  ['#', 5],
];

const shareOf = (terms: string[]) =>
  terms.reduce(
    (sum, term) => sum + (SHARES.find(([start]) => term.startsWith(start))?.[1] ?? 1),
    0,
  );

/** The rarest terms of which every matching ad holds at least one. */
export function anchorsOf(expression: Expression): string[] {
  if (typeof expression === 'string') return [expression];
  if ('any' in expression) return [...new Set(expression.any.flatMap(anchorsOf))];
  return expression.all.map(anchorsOf).sort((a, b) => shareOf(a) - shareOf(b))[0] ?? [];
}

/** What a rare word shares with its completions, its typos and its other spellings. */
export function spellingAnchors(stems: string[]): string[] {
  const keys = stems.flatMap((stem) => Object.entries(lookupKeys(stem)));
  return [...new Set(keys.map(([name, key]) => `?${name}:${key}`))];
}

/** A later ad may spell an unsettled word of the query in a way that no ad has yet. */
export function withSpellingAnchors(anchors: string[], unsettled: string[]): string[] {
  return [...anchors, ...spellingAnchors(unsettled.filter((stem) => anchors.includes(stem)))];
}
