import type { Market } from '#domain/market/market.ts';
import { OTHER_PLACE } from '#domain/market/places.ts';
import { distanceToCity, type SearchPlan } from '#domain/search/plan-search.ts';
import type { Cursor } from './cursor.ts';
import { type Census, eachMatchIn, newestHits, type Scope, takeCensus } from './matches.ts';
import { hasSlot } from './segments/bits.ts';
import { type Columns, cityCodeAt, priceAt } from './segments/columns.ts';
import { SEGMENT_SIZE } from './segments/segment-size.ts';
import type { TermSets } from './segments/term-sets.ts';

interface Paging {
  market: Market;
  sets: TermSets;
  plan: SearchPlan;
  census: Census;
  after: Cursor | undefined;
  count: number;
}

/** For a segment, each ad's step in an order. Lower steps come first, and within one the newest. */
type Order = (columns: Columns, place: number) => (slot: number) => number;

/** Above any price, so that ads without one come last in both directions. */
const NO_PRICE = 1e12;

function startOf({ census: { top, floor }, after }: Paging): Cursor {
  return after ?? { top, floor, windowTop: top, step: -Infinity, key: top + 1 };
}

/** The first matches after the cursor. It looks at every one, so a late page costs no more. */
function firstInOrder({ sets, count }: Paging, scope: Scope, order: Order, from: Cursor) {
  const eachMatch = eachMatchIn(sets, scope);
  const found: { step: number; key: number }[] = [];
  let last = { step: Infinity, key: 0 };
  const keepFirst = () => {
    found.sort((a, b) => a.step - b.step || b.key - a.key).splice(count);
    last = found[count - 1] ?? last;
  };
  for (const [place, { columns }] of [...sets.segments.entries()].reverse()) {
    let stepOf: ReturnType<Order> | undefined;
    eachMatch(place, (key, slot) => {
      stepOf ??= order(columns, place);
      const step = stepOf(slot);
      if (step > last.step || (step === last.step && key < last.key)) return;
      if (step < from.step || (step === from.step && key >= from.key)) return;
      if (found.push({ step, key }) === 2 * count) keepFirst();
    });
  }
  keepFirst();
  return found.map((hit) => ({ ...from, ...hit }));
}

/** The newest matches are ranked together, then as many older ones, and so on. */
function byRelevance(paging: Paging, from: Cursor): Cursor[] {
  const { sets, plan, count } = paging;
  const ranks = plan.ranks.map((rank) => sets.holding(rank));
  const order: Order = (_columns, place) => (slot) =>
    ranks.findIndex((bits) => hasSlot(bits, place * SEGMENT_SIZE + slot));
  const window = { ...plan, top: from.windowTop, floor: from.floor };
  const hits = firstInOrder(paging, window, order, from);
  if (hits.length === count || from.floor === 0) return hits;

  const windowTop = from.floor - 1;
  const { floor } = takeCensus(sets, { ...plan, top: windowTop });
  const next = { ...from, windowTop, floor, step: -Infinity };
  return [...hits, ...byRelevance({ ...paging, count: count - hits.length }, next)];
}

function byDistance({ market, plan: { centre } }: Paging): Order {
  const cities = [...market.places.map(({ id }) => id), OTHER_PLACE]
    .map((city) => ({ city, distance: centre ? distanceToCity(market, centre, city) : 0 }))
    .sort((a, b) => a.distance - b.distance);
  const steps = new Map(cities.map(({ city }, step) => [`city=${city}`, step]));
  return (columns) => {
    const byCode = columns.names.map((line) => steps.get(line));
    return (slot) => byCode[cityCodeAt(columns, slot)] ?? cities.length;
  };
}

function byPrice({ sort }: SearchPlan): Order {
  const sign = sort === 'price_asc' ? 1 : -1;
  return (columns) => (slot) => {
    const price = priceAt(columns, slot);
    return price === null ? NO_PRICE : sign * price;
  };
}

/** The next `count` hits in the plan's order, each as the cursor that continues after it. */
export function orderedHits(paging: Paging): Cursor[] {
  const { sets, plan, count } = paging;
  const from = startOf(paging);
  if (plan.sort === 'relevance') return byRelevance(paging, from);
  if (plan.sort === 'newest') {
    const hits = newestHits(sets, { ...plan, top: from.key - 1 }, count);
    return hits.map(({ key }) => ({ ...from, step: 0, key }));
  }
  const order = plan.sort === 'distance' ? byDistance(paging) : byPrice(plan);
  return firstInOrder(paging, { ...plan, top: from.top }, order, from);
}
