import { sql } from 'kysely';
import { EVERYTHING, type Expression } from '#domain/search/expression.ts';
import type { Context } from '../context.ts';
import { sqlitePath } from '../database/sqlite-store.ts';
import type { FullText } from './full-text.ts';
import { readerThreads } from './reader-threads.ts';

function fts5Query(terms: Expression): string {
  if (typeof terms === 'string') return `"${terms.replaceAll('"', '""')}"`;
  if ('keep' in terms) return `(${fts5Query(terms.keep)} NOT ${fts5Query(terms.except)})`;
  const [parts, operator] = 'all' in terms ? [terms.all, ' AND '] : [terms.any, ' OR '];
  return `(${parts.map(fts5Query).join(operator)})`;
}

export function sqliteFullText(context: Context): FullText {
  const threads = readerThreads(sqlitePath(context.settings.DATA_DIR));
  return {
    async add(db, entry, terms) {
      const added = await db
        .insertInto('search_entries')
        .values(entry)
        .onConflict((conflict) => conflict.column('key').doNothing())
        .executeTakeFirstOrThrow();
      if (!added.numInsertedOrUpdatedRows) return false;
      await sql`insert into search_terms (rowid, terms)
        values (cast(${entry.key} as integer), ${terms.join(' ')})`.execute(db);
      return true;
    },
    async remove(db, key) {
      await db.deleteFrom('search_entries').where('key', '=', key).execute();
      await sql`delete from search_terms where rowid = cast(${key} as integer)`.execute(db);
    },
    matching(terms) {
      if (terms === EVERYTHING) {
        return { source: sql`from search_entries e where true`, key: sql`e.key` };
      }
      // A cross join keeps the index as the outer loop, which hands its rows over in key order.
      const source = sql`from search_terms cross join search_entries e
        where search_terms match ${fts5Query(terms)} and e.key = search_terms.rowid`;
      return { source, key: sql`search_terms.rowid` };
    },
    read: (query) => threads.read(query.compile(context.db)),
    close: threads.close,
  };
}
