import { randomInt } from 'node:crypto';
import { FEATURED_PLACES } from '#domain/limits.ts';
import { all } from '#domain/search/expression.ts';
import { filterTerm } from '#domain/search/terms.ts';
import { type Hit, newestHits, type Scope } from './matches.ts';
import type { TermSets } from './segments/term-sets.ts';

/** The index holds this term for each ad that is featured. */
export const FEATURED = filterTerm('featured', 'yes');

const MOST_ROTATIONS = 10_000;

/**
 * Whose turn it is, for each set of ads that have competed on this node. One counter for all
 * searches would favour an ad whenever two searches alternate.
 */
const turns = new Map<string, number>();

function nextTurn(rivals: Hit[]): number {
  const name = `${rivals.length} ${rivals.reduce((sum, { key }) => sum + key, 0)}`;
  // A random start keeps a search that is made only once from always showing the newest.
  const turn = turns.get(name) ?? randomInt(rivals.length);
  if (turns.size === MOST_ROTATIONS) turns.clear();
  turns.set(name, (turn + 1) % rivals.length);
  return turn;
}

/** The featured matches whose turn it is. Over n searches, each of n has every place once. */
export function featuredHits(sets: TermSets, scope: Scope): Hit[] {
  const rivals = newestHits(sets, { ...scope, match: all([scope.match, FEATURED]) }, Infinity);
  if (rivals.length < 2) return rivals;
  const turn = nextTurn(rivals);
  return [...rivals.slice(turn), ...rivals.slice(0, turn)].slice(0, FEATURED_PLACES);
}
