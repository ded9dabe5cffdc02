import { sql } from 'kysely';
import { OTHER_PLACE, PLACES } from '#domain/places/places.ts';
import {
  all,
  any,
  EVERYTHING,
  type Expression,
  except,
  NOTHING,
} from '#domain/search/expression.ts';
import { distanceToCity, type SearchPlan } from '#domain/search/plan-search.ts';
import { filterTerm } from '#domain/search/terms.ts';
import type { Cursor } from './cursor.ts';
import type { FullText } from './full-text.ts';
import { type Census, entriesIn, type Hit, newestHits, type Scope, takeCensus } from './matches.ts';
import { MOST_COUNTED } from './most-counted.ts';
import { pricedWithin } from './price-buckets.ts';

/** A hit, with the cursor that continues after it. */
export type PlacedHit = Hit & { cursor: Cursor };

interface Paging {
  fullText: FullText;
  plan: SearchPlan;
  census: Census;
  after: Cursor | undefined;
  count: number;
}

/** Above any price, so that ads without one come last in both directions. */
const NO_PRICE = 1e12;

function startOf({ census, after }: Paging): Cursor {
  const { top, capped, floor } = census;
  return after ?? { top, floor: capped ? floor : 0, windowTop: top, step: 0, key: top + 1 };
}

/** Takes the steps in turn, each newest first, from the cursor on. The steps must not overlap. */
async function walk(paging: Paging, steps: Expression[], from: Cursor): Promise<PlacedHit[]> {
  const { fullText, plan, census } = paging;
  const count = census.capped ? paging.count : Math.min(paging.count, census.total);
  const hits: PlacedHit[] = [];
  for (const [step, terms] of steps.entries()) {
    if (step < from.step || hits.length >= count) continue;
    const top = step === from.step ? from.key - 1 : from.windowTop;
    const scope = { ...plan, match: terms, top, floor: from.floor, few: !census.capped };
    for (const hit of await newestHits(fullText, scope, count - hits.length)) {
      hits.push({ ...hit, cursor: { ...from, step, key: hit.key } });
    }
  }
  return hits;
}

/** The newest matches are ranked together, then as many older ones, and so on. */
async function byRelevance(paging: Paging, from: Cursor): Promise<PlacedHit[]> {
  const { match, ranks } = paging.plan;
  const steps = ranks.map((rank, at) =>
    ranks.slice(0, at).includes(rank)
      ? NOTHING
      : except(all([match, rank]), any(ranks.slice(0, at))),
  );
  const hits = await walk(paging, steps, from);
  if (hits.length >= paging.count || from.floor === 0) return hits;

  const windowTop = from.floor - 1;
  const older = await takeCensus(paging.fullText, { ...paging.plan, top: windowTop }, []);
  const next = {
    ...from,
    windowTop,
    floor: older.capped ? older.floor : 0,
    step: 0,
    key: from.floor,
  };
  return [...hits, ...(await byRelevance({ ...paging, count: paging.count - hits.length }, next))];
}

function citySteps({ plan: { match, centre }, census }: Paging): Expression[] {
  const counted = new Set(census.tallies.map((tally) => tally.values));
  return [...PLACES.map(({ id }) => id), OTHER_PLACE]
    .map((city) => ({ city, distance: centre ? distanceToCity(centre, city) : 0 }))
    .sort((a, b) => a.distance - b.distance)
    .map(({ city }) =>
      census.capped || counted.has(`city=${city}`)
        ? all([match, filterTerm('city', city)])
        : NOTHING,
    );
}

async function byPrice(paging: Paging, from: Cursor): Promise<PlacedHit[]> {
  const { fullText, plan, census, after, count } = paging;
  const sign = plan.sort === 'price_asc' ? 1 : -1;
  const step = sql`coalesce(${sql.lit(sign)} * e.price, ${sql.lit(NO_PRICE)})`;
  const last = sql`cast(${from.step} as double precision)`;
  const onward = after
    ? sql`and (${step} > ${last} or (${step} = ${last} and e.key < cast(${from.key} as bigint)))`
    : sql``;
  const firstOf = (scope: Scope, newest?: number) => {
    const { source, key } = entriesIn(fullText, scope);
    const sample = newest ? sql`order by ${key} desc limit ${sql.lit(newest)}` : sql``;
    return fullText.read(sql<Hit & { step: number }>`
      select * from (
        select e.key, e.listing_id, e.price, ${step} as step ${source} ${onward} ${sample}
      ) found order by step, key desc limit ${sql.lit(count)}`);
  };

  const scope = { ...plan, top: from.top, few: !census.capped };
  let narrowed: Expression = EVERYTHING;
  if (census.capped) {
    // A page's worth among the newest matches shows how far along the prices the page can reach.
    const reach = (await firstOf(scope, MOST_COUNTED / 5))[count - 1]?.price ?? undefined;
    const reached = after ? Math.abs(from.step) : undefined;
    const range = sign > 0 ? { min: reached, max: reach } : { min: reach, max: reached };
    if (reach !== undefined) narrowed = pricedWithin(range);
  }
  const hits = await firstOf({ ...scope, match: all([plan.match, narrowed]) });
  return hits.map((hit) => ({ ...hit, cursor: { ...from, step: hit.step, key: hit.key } }));
}

/** The next `count` hits in the plan's order. A late page costs what the first one does. */
export function orderedHits(paging: Paging): Promise<PlacedHit[]> {
  const from = startOf(paging);
  const { sort, match } = paging.plan;
  if (sort === 'relevance') return byRelevance(paging, from);
  if (sort === 'price_asc' || sort === 'price_desc') return byPrice(paging, from);
  return walk(paging, sort === 'distance' ? citySteps(paging) : [match], { ...from, floor: 0 });
}
