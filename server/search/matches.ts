import { type RawBuilder, sql } from 'kysely';
import { all, EVERYTHING, type Expression, NOTHING } from '#domain/search/expression.ts';
import type { FacetValues, Tally } from '#domain/search/facets.ts';
import type { Range, SearchPlan } from '#domain/search/plan-search.ts';
import { talliesOf } from './facet-codes.ts';
import type { FullText } from './full-text.ts';
import { MOST_COUNTED } from './most-counted.ts';
import { pricedWithin } from './price-buckets.ts';

/** A range wider than this many buckets lets through too much to be worth asking the index. */
const MOST_PRICE_BUCKETS = 24;

export interface Scope extends Pick<SearchPlan, 'match' | 'price' | 'numbers'> {
  /** The highest and lowest keys to look at. */
  top?: number;
  floor?: number;
  /** The matches are known to be no more than MOST_COUNTED. */
  few?: boolean;
}

export interface Hit {
  key: number;
  listing_id: string;
  price: number | null;
}

export function scopeOf(match: Expression): Scope {
  return { match, price: { min: undefined, max: undefined }, numbers: [] };
}

function within(value: RawBuilder<unknown>, { min, max }: Range, type: string) {
  const bound = (operator: string, end: number | undefined) =>
    end === undefined
      ? []
      : [sql`and ${value} ${sql.raw(operator)} cast(${end} as ${sql.raw(type)})`];
  return [...bound('>=', min), ...bound('<=', max)];
}

/** The `from … where …` of the entries in a scope, and their key. */
export function entriesIn(fullText: FullText, scope: Scope) {
  const buckets = pricedWithin(scope.price);
  const isWide =
    typeof buckets === 'object' && 'any' in buckets && buckets.any.length > MOST_PRICE_BUCKETS;
  const terms = all([scope.match, isWide ? EVERYTHING : buckets]);
  const { source, key } = fullText.matching(terms, scope.few ?? false);
  const conditions = [
    ...within(key, { min: scope.floor, max: scope.top }, 'bigint'),
    ...within(sql`e.price`, scope.price, 'double precision'),
    ...scope.numbers.flatMap(([id, range]) =>
      within(
        sql`cast(e.numbers ->> ${sql.lit(id)} as double precision)`,
        range,
        'double precision',
      ),
    ),
  ];
  return { source: sql.join([source, ...conditions], sql` `), key };
}

export async function newestHits(fullText: FullText, scope: Scope, limit: number): Promise<Hit[]> {
  if (scope.match === NOTHING) return [];
  const { source, key } = entriesIn(fullText, scope);
  return fullText.read(
    sql<Hit>`select e.key, e.listing_id, e.price ${source} order by ${key} desc limit ${sql.lit(limit)}`,
  );
}

export interface Census {
  total: number;
  capped: boolean;
  /** The keys of the newest and the oldest match counted. */
  top: number;
  floor: number;
  tallies: Tally[];
}

/** Counts the newest matches, and their facet values in the groups asked for, in one pass. */
export async function takeCensus(
  fullText: FullText,
  scope: Scope,
  groups: (keyof FacetValues)[],
): Promise<Census> {
  const { source, key } = entriesIn(fullText, scope);
  const columns = groups.map((group) => sql`, e.${sql.ref(group)}`);
  const lists = groups.map(
    (group) => sql`, string_agg(cast(${sql.ref(group)} as text), ' ') as ${sql.ref(group)}`,
  );
  type Row = Partial<Pick<Census, 'total' | 'top' | 'floor'> & FacetValues>;
  const [row = {}] = await fullText.read(sql<Row>`
    select count(*) as total, max(key) as top, min(key) as floor ${sql.join(lists, sql``)}
    from (
      select e.key ${sql.join(columns, sql``)} ${source}
      order by ${key} desc limit ${sql.lit(MOST_COUNTED)}
    ) found`);
  return {
    total: row.total ?? 0,
    capped: row.total === MOST_COUNTED,
    top: row.top ?? 0,
    floor: row.floor ?? 0,
    tallies: await talliesOf(fullText, groups.map((group) => row[group] ?? '').join(' ')),
  };
}

export async function findsAny(fullText: FullText, scope: Scope): Promise<boolean> {
  const { source } = entriesIn(fullText, scope);
  return (await fullText.read(sql`select e.key ${source} limit 1`)).length > 0;
}
