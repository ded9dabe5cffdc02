import { sql } from 'kysely';
import { INDEX_VERSION } from './index-version.ts';
import type { SearchIndex } from './search-index.ts';

/** The newest ads, published until then, that lack a current entry. It may pass over every ad. */
export async function staleListings({ db }: SearchIndex, until: string, limit: number) {
  const { rows } = await sql<{ id: string; published_at: string }>`
    select l.id, l.published_at from listings l
    where l.status = 'approved' and l.hidden = 0 and l.published_at <= ${until} and not exists (
      select 1 from search_entries e where e.listing_id = l.id and e.version = ${INDEX_VERSION}
    )
    order by l.published_at desc limit ${sql.lit(limit)}`.execute(db);
  return rows;
}
