import { type SelectQueryBuilder, sql } from 'kysely';
import type { Page } from '#domain/validation/fields.ts';
import { Refusal } from '../refusal.ts';

export interface PageRequest {
  limit: number;
  cursor?: string;
}

/** Gives one page of a query. Rows that arrive meanwhile never shift the later pages. */
const pagedBy =
  (direction: 'asc' | 'desc') =>
  async <Database, Table extends keyof Database, Row>(
    query: SelectQueryBuilder<Database, Table, Row>,
    columns: { time: string; id: string },
    { limit, cursor }: PageRequest,
  ): Promise<Page<Row>> => {
    const time = sql.ref<string>(columns.time);
    const id = sql.ref<string>(columns.id);
    if (cursor) {
      const [, lastTime, lastId] = /^(\d{4}-[\dT:.-]+Z)_(.+)$/.exec(cursor) ?? [];
      if (!lastId) throw new Refusal(400, 'bad_cursor');
      const beyond = sql.raw(direction === 'asc' ? '>' : '<');
      query = query.where(sql<boolean>`(${time}, ${id}) ${beyond} (${lastTime}, ${lastId})`);
    }
    const rows = await query
      .select(sql<string>`${time} || '_' || ${id}`.as('page_cursor'))
      .orderBy(time, direction)
      .orderBy(id, direction)
      .limit(limit + 1)
      .$castTo<Row & { page_cursor: string }>()
      .execute();
    const data = rows.slice(0, limit) as (Row & { page_cursor: string })[];
    return { data, nextCursor: rows.length > limit ? (data.at(-1)?.page_cursor ?? null) : null };
  };

export const newestFirst = pagedBy('desc');
export const oldestFirst = pagedBy('asc');
