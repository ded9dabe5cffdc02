import type { Figures, Measures } from '#domain/figures/figures.ts';
import { ALL, type Scope, scopeOf } from '#domain/figures/scope.ts';
import type { Market } from '#domain/market/market.ts';
import { readSite } from '#server/modules/market/brand/read-site.ts';
import { currentMarket } from '#server/modules/market/market-store.ts';
import { revenueSince } from '#server/modules/shops/credit/revenue.ts';
import type { Context } from '#server/platform/context.ts';
import type { Db } from '#server/platform/database/store.ts';
import type { Activity } from './activity.ts';

const MOST_CITIES = 50;

/** Some of the measures of one day and scope. */
type Part = Scope & { day: string; waits?: number[] } & Partial<Omit<Measures, 'replyMinutes'>>;

function sumUp(parts: Part[], hasRevenue: boolean): Measures {
  const sum = (name: keyof Measures & keyof Part) =>
    parts.reduce((total, part) => total + (part[name] ?? 0), 0);
  const waits = Uint32Array.from(parts.flatMap((part) => part.waits ?? [])).sort();
  return {
    visitors: sum('visitors'),
    searches: sum('searches'),
    emptySearches: sum('emptySearches'),
    ads: sum('ads'),
    adsWithLead: sum('adsWithLead'),
    conversations: sum('conversations'),
    answered: waits.length,
    replyMinutes: waits[Math.floor(waits.length / 2)] ?? null,
    sales: sum('sales'),
    ...(hasRevenue && { revenue: Math.round(sum('revenue') * 1000) / 1000 }),
  };
}

function groupedBy(name: 'day' | keyof Scope, parts: Part[]): Map<string, Part[]> {
  const groups = new Map<string, Part[]>();
  for (const part of parts) {
    if (!groups.get(part[name])?.push(part)) groups.set(part[name], [part]);
  }
  groups.delete(ALL);
  return groups;
}

/** These are stored for every scope, wide ones included: one visitor may look at several cities. */
function storedCounts(db: Db, since: string, { category, city }: Scope) {
  return db
    .selectFrom('daily_counts')
    .select(['day', 'category', 'city', 'visitors', 'searches', 'empty_searches as emptySearches'])
    .where('day', '>=', since)
    .where((eb) => eb('category', '=', category).or('city', '=', city))
    .execute();
}

/** Undefined on a free site. */
async function revenueParts(context: Context, market: Market, since: string) {
  if (!(await readSite(context)).hasPromotion) return undefined;
  const rows = await revenueSince(context.db, since);
  return rows.map(({ day, amount, ...ad }) => ({ day, ...scopeOf(market, ad), revenue: amount }));
}

export async function readFigures(
  context: Context,
  { days, since }: { days: string[]; since: string },
  asked: Partial<Scope>,
  activities: Activity[],
): Promise<Omit<Figures, 'countedAt'>> {
  const { db } = context;
  const market = await currentMarket(db);
  const scope = scopeOf(market, asked);
  const revenue = await revenueParts(context, market, since);
  const counts = (await storedCounts(db, since, scope)).map((row) => ({
    ...row,
    ...scopeOf(market, row),
  }));
  const events = [...activities, ...(revenue ?? [])].filter(({ day }) => day >= since);

  /** Within the chosen scope, as far as these of its sides go. */
  const within = (...sides: (keyof Scope)[]): Part[] => [
    ...counts.filter((row) => sides.every((side) => row[side] === scope[side])),
    ...events.filter((row) => sides.every((side) => [ALL, row[side]].includes(scope[side]))),
  ];
  const rowOf = (id: string, parts: Part[] = []) => ({ id, ...sumUp(parts, Boolean(revenue)) });
  const busiestFirst = (groups: Map<string, Part[]>) =>
    [...groups]
      .map(([id, parts]) => rowOf(id, parts))
      .sort((a, b) => b.visitors - a.visitors || b.ads - a.ads || a.id.localeCompare(b.id));

  const chosen = within('category', 'city');
  const byDay = groupedBy('day', chosen);
  return {
    total: sumUp(chosen, Boolean(revenue)),
    days: days.map((day) => rowOf(day, byDay.get(day))),
    categories: busiestFirst(groupedBy('category', within('city'))),
    cities: busiestFirst(groupedBy('city', within('category'))).slice(0, MOST_CITIES),
  };
}
