import { sql } from 'kysely';
import { DAY_MS } from '#domain/timing.ts';
import { type Context, timeIn } from '../context.ts';

const DAYS_CHARTED = 30;
const DAY_LENGTH = 'YYYY-MM-DD'.length;

export const dayOfTime = (time: string) => time.slice(0, DAY_LENGTH);

export const dayOfColumn = (column: string) =>
  sql<string>`substr(${sql.ref(column)}, 1, ${sql.lit(DAY_LENGTH)})`.as('day');

/** The days that charts show, in UTC, ending today. */
export function chartedDays(
  context: Context,
  length = DAYS_CHARTED,
): { days: string[]; since: string } {
  const daysAgo = (count: number) => dayOfTime(timeIn(context, -count * DAY_MS));
  const days = Array.from({ length }, (_, index) => daysAgo(length - 1 - index));
  return { days, since: daysAgo(length - 1) };
}

export function countOn(day: string, counts: { day: string; count: number }[]): number {
  return counts.find((row) => row.day === day)?.count ?? 0;
}
