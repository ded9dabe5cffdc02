import type { Expression } from '#domain/search/expression.ts';
import type { Tallies } from '#domain/search/facets.ts';
import { isWithin, type SearchPlan } from '#domain/search/plan-search.ts';
import { MOST_COUNTED } from './most-counted.ts';
import { WORDS_PER_SEGMENT } from './segments/bits.ts';
import { type Columns, countFacetsAt, numberAt, priceAt } from './segments/columns.ts';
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

export function newestHits(sets: TermSets, scope: Scope, limit: number): Hit[] {
  const eachMatch = eachMatchIn(sets, scope);
  const hits: Hit[] = [];
  const keepNewest = () => hits.sort((a, b) => b.key - a.key).splice(limit);
  let floor = 0;
  for (const [place, { columns, top }] of [...sets.segments.entries()].sort(
    ([, a], [, b]) => b.top - a.top,
  )) {
    if (top < floor) return hits;
    eachMatch(place, (key, slot) => key > floor && hits.push({ key, columns, slot }));
    if (hits.length < limit) continue;
    keepNewest();
    floor = hits.at(-1)?.key ?? 0;
  }
  keepNewest();
  return hits;
}

export interface Census {
  hits: Hit[];
  capped: boolean;
}

/** The matches that the total and the facets cover. */
export function takeCensus(sets: TermSets, scope: Scope): Census {
  const hits = newestHits(sets, scope, MOST_COUNTED);
  return { hits, capped: hits.length === MOST_COUNTED };
}

/** How many of the hits have each facet line, of those that start with `prefix`. */
export function talliesOf(hits: Hit[], prefix = ''): Tallies {
  const bySegment = new Map<Columns, Uint32Array<ArrayBuffer>>();
  let last: Columns | undefined;
  let counts = new Uint32Array();
  for (const { columns, slot } of hits) {
    if (columns !== last) {
      counts = bySegment.get(columns) ?? new Uint32Array(columns.names.length);
      bySegment.set(columns, counts);
      last = columns;
    }
    countFacetsAt(columns, slot, counts);
  }
  const tallies: Tallies = new Map();
  for (const [{ names }, counts] of bySegment) {
    for (let code = 0; code < counts.length; code++) {
      const count = counts[code];
      if (!count) continue;
      const line = names[code] ?? '';
      if (line.startsWith(prefix)) tallies.set(line, (tallies.get(line) ?? 0) + count);
    }
  }
  return tallies;
}

export function findsAny(sets: TermSets, scope: Scope): boolean {
  return newestHits(sets, scope, 1).length > 0;
}
