import { sql } from 'kysely';
import { EVERYTHING, type Expression } from '#domain/search/expression.ts';
import type { Context } from '../context.ts';
import type { FullText } from './full-text.ts';

function tsQuery(terms: Expression): string {
  if (typeof terms === 'string') return `'${terms.replace(/['\\]/g, '$&$&')}'`;
  if ('keep' in terms) return `(${tsQuery(terms.keep)} & !${tsQuery(terms.except)})`;
  const [parts, operator] = 'all' in terms ? [terms.all, ' & '] : [terms.any, ' | '];
  return `(${parts.map(tsQuery).join(operator)})`;
}

/** Terms go in and out as ready lexemes: PostgreSQL's own parser and dictionaries play no part. */
export function postgresFullText(context: Context): FullText {
  return {
    async add(db, entry, terms) {
      const columns = sql.join(Object.keys(entry).map((name) => sql.ref(name)));
      const added = await sql`insert into search_entries (${columns}, terms)
        values (${sql.join(Object.values(entry))}, array_to_tsvector(${terms}::text[]))
        on conflict (key) do nothing`.execute(db);
      return Boolean(added.numAffectedRows);
    },
    async remove(db, key) {
      await db.deleteFrom('search_entries').where('key', '=', key).execute();
    },
    matching(terms, few) {
      if (terms === EVERYTHING) {
        return { source: sql`from search_entries e where true`, key: sql`e.key` };
      }
      // '+ 0' stops the planner from walking the whole table in key order for a few matches.
      const source = sql`from search_entries e where e.terms @@ ${tsQuery(terms)}::tsquery`;
      return { source, key: few ? sql`(e.key + 0)` : sql`e.key` };
    },
    read: async (query) => (await query.execute(context.db)).rows,
    close: async () => {},
  };
}
