import { sql } from 'kysely';
import type { Db } from '#server/platform/database/store.ts';

/** Few enough that the event loop is soon free again. */
export const LOG_ROWS_PER_READ = 128;

export interface LogRow {
  id: number;
  key: number;
  entry: string | null;
}

/**
 * Visits those rows in order. False if a packing has taken some away. The ids must come from one
 * query, and not be 'those after the last': on PostgreSQL a lower id may be committed later.
 */
export async function readLog(db: Db, ids: number[], visit: (row: LogRow) => void) {
  const left = ids.toSorted((a, b) => a - b);
  while (left.length > 0) {
    const wanted = left.splice(0, LOG_ROWS_PER_READ);
    const { rows } =
      await sql<LogRow>`select * from search_log where id in (${sql.raw(wanted.join())}) order by id`.execute(
        db,
      );
    if (rows.length < wanted.length) return false;
    rows.forEach(visit);
  }
  return true;
}

export const numbersIn = (list: string | null | undefined): number[] =>
  JSON.parse(`[${list ?? ''}]`);
