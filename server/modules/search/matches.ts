import type { Expression } from '#domain/search/expression.ts';
import { isWithin, type SearchPlan } from '#domain/search/plan-search.ts';
import { MOST_COUNTED } from './most-counted.ts';
import { WORDS_PER_SEGMENT } from './segments/bits.ts';
import { type Columns, numberAt, priceAt } from './segments/columns.ts';
import { SEGMENT_SIZE } from './segments/segment-size.ts';
import type { TermSets } from './segments/term-sets.ts';

export interface Scope extends Pick<SearchPlan, 'match' | 'price' | 'numbers'> {
  /** The highest and lowest keys to look at. */
  top?: number;
  floor?: number;
}

export interface Hit {
  key: number;
  columns: Columns;
  slot: number;
}

export function scopeOf(match: Expression): Scope {
  return { match, price: { min: undefined, max: undefined }, numbers: [] };
}

/** Visits the matches in the segment in that place, from its last slot to its first. */
export function eachMatchIn(
  sets: TermSets,
  { match, price, numbers, top = Infinity, floor = 0 }: Scope,
) {
  const bits = sets.holding(match);
  const isPriced = price.min !== undefined || price.max !== undefined;
  const passes = (columns: Columns, slot: number) =>
    numbers.every(([id, range]) => isWithin(numberAt(columns, slot, id), range));

  return (place: number, visit: (key: number, slot: number) => void): void => {
    const segment = sets.segments[place];
    if (!segment || segment.top < floor) return;
    const { columns } = segment;
    for (let at = WORDS_PER_SEGMENT - 1; at >= 0; at--) {
      for (let word = bits[place * WORDS_PER_SEGMENT + at] ?? 0; word !== 0; ) {
        const bit = 31 - Math.clz32(word);
        word ^= 1 << bit;
        const slot = at * 32 + bit;
        const key = columns.keys[slot] ?? 0;
        if (key > top || key < floor) continue;
        if (isPriced && !isWithin(priceAt(columns, slot), price)) continue;
        if (numbers.length === 0 || passes(columns, slot)) visit(key, slot);
      }
    }
  };
}

export const newestFirst = ({ segments }: TermSets) =>
  [...segments.entries()].sort(([, a], [, b]) => b.top - a.top);

export function newestHits(
  sets: TermSets,
  scope: Scope,
  limit: number,
  acceptsSeller?: (seller: number) => boolean,
): Hit[] {
  const eachMatch = eachMatchIn(sets, scope);
  const hits: Hit[] = [];
  const keepNewest = () => hits.sort((a, b) => b.key - a.key).splice(limit);
  let floor = 0;
  for (const [place, { columns, top }] of newestFirst(sets)) {
    if (top < floor) return hits;
    eachMatch(place, (key, slot) => {
      if (key <= floor || acceptsSeller?.(columns.sellers[slot] ?? 0) === false) return;
      hits.push({ key, columns, slot });
    });
    if (hits.length < limit) continue;
    keepNewest();
    floor = hits.at(-1)?.key ?? 0;
  }
  keepNewest();
  return hits;
}

/** The newest matches, which the total and the facets cover. */
export interface Census {
  total: number;
  capped: boolean;
  /** Their highest key, and if there are more matches than these, their lowest. */
  top: number;
  floor: number;
}

/** Shared by every census, as each runs in one go. */
const keys = new Float64Array(MOST_COUNTED + SEGMENT_SIZE);

export function takeCensus(sets: TermSets, scope: Scope): Census {
  const eachMatch = eachMatchIn(sets, scope);
  let [total, top, floor] = [0, 0, 0];
  function note(key: number) {
    if (key > floor) keys[total++] = key;
    if (key > top) top = key;
  }
  for (const [place, segment] of newestFirst(sets)) {
    if (segment.top < floor) break;
    eachMatch(place, note);
    if (total < MOST_COUNTED) continue;
    keys
      .subarray(0, total)
      .sort()
      .copyWithin(0, total - MOST_COUNTED);
    [total, floor] = [MOST_COUNTED, keys[0] ?? 0];
  }
  return { total, capped: total === MOST_COUNTED, top, floor };
}

export function findsAny(sets: TermSets, scope: Scope): boolean {
  return newestHits(sets, scope, 1).length > 0;
}
