import { ADS_PER_TURN, showcase } from '#domain/listings/showcase.ts';
import { all } from '#domain/search/expression.ts';
import { filterTerm } from '#domain/search/terms.ts';
import { type Hit, newestHits, type Scope } from './matches.ts';
import type { TermSets } from './segments/term-sets.ts';

export const WITH_PHOTO = filterTerm('photo', 'yes');

const sellerOf = ({ columns, slot }: Hit) => columns.sellers[slot] ?? 0;

/** The newest matches, reading on past the busiest sellers until one turn of the others fills a page. */
function candidates(sets: TermSets, scope: Scope, limit: number): Hit[] {
  const found: Hit[] = [];
  const counts = new Map<number, number>();
  const hasTurnLeft = (seller: number) => (counts.get(seller) ?? 0) < ADS_PER_TURN;
  for (let inFirstTurn = 0; inFirstTurn < limit; ) {
    const top = (found.at(-1)?.key ?? Infinity) - 1;
    const hits = newestHits(sets, { ...scope, top }, limit, hasTurnLeft);
    for (const seller of hits.map(sellerOf)) {
      if (hasTurnLeft(seller)) inFirstTurn++;
      counts.set(seller, (counts.get(seller) ?? 0) + 1);
    }
    found.push(...hits);
    if (hits.length < limit) break;
  }
  return found;
}

/** One page in the home page's order. `sets` has read `WITH_PHOTO`. */
export function showcaseHits(sets: TermSets, scope: Scope, limit: number): Hit[] {
  const pictured = candidates(sets, { ...scope, match: all([scope.match, WITH_PHOTO]) }, limit);
  const keys = new Set(pictured.map(({ key }) => key));
  const others = candidates(sets, scope, limit).filter(({ key }) => !keys.has(key));
  const describe = (hit: Hit) => ({ seller: sellerOf(hit), hasPhoto: keys.has(hit.key) });
  return showcase([...pictured, ...others], describe).slice(0, limit);
}
