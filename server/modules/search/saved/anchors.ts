import { searchQueryOf } from '#domain/listings/search-query.ts';
import type { Market } from '#domain/market/market.ts';
import { anchorsOf, withSpellingAnchors } from '#domain/search/anchors.ts';
import { planSearch, type SearchPlan } from '#domain/search/plan-search.ts';
import { unsettledStems } from '#domain/search/vocabulary.ts';
import { currentMarket } from '#server/modules/market/market-store.ts';
import type { Db } from '#server/platform/database/store.ts';
import { transact, type Write } from '#server/platform/feed/write.ts';
import { enqueue, type Job } from '#server/platform/jobs/job.ts';
import { fingerprint, INDEX_VERSION } from '../index-version.ts';
import { rareWordsNear, synonymGroups } from '../vocabulary.ts';
import type { SavedSearchRow } from './saved-search-rows.ts';

// A saved search is filed under a few terms, its anchors, and only ads that hold one are tried on it.

const SEARCHES_PER_BATCH = 100;

export interface Planner {
  market: Market;
  /** Changes whenever a query may come to mean other terms. */
  version: number;
  /** The plan that a search for the same query would follow now. */
  plan(search: SavedSearchRow): Promise<SearchPlan>;
  anchors(search: SavedSearchRow): string[];
}

const queryOf = ({ query }: SavedSearchRow) => searchQueryOf(new URLSearchParams(query));

export async function currentPlanner(db: Db): Promise<Planner> {
  const [market, synonyms] = await Promise.all([currentMarket(db), synonymGroups(db)]);
  return {
    market,
    version: fingerprint([INDEX_VERSION, synonyms, market.version]),
    async plan(search) {
      const query = queryOf(search);
      return planSearch(query, {
        market,
        synonyms,
        rareWords: await rareWordsNear(db, query.q ?? ''),
      });
    },
    anchors(search) {
      const query = queryOf(search);
      const { match } = planSearch(query, { market, synonyms, rareWords: new Set() });
      return withSpellingAnchors(anchorsOf(match), unsettledStems(query.q ?? ''));
    },
  };
}

export async function anchorSearch(db: Db, search: SavedSearchRow, { anchors, version }: Planner) {
  const rows = anchors(search).map((term) => ({
    saved_search_id: search.id,
    term,
    version,
  }));
  await db.deleteFrom('search_anchors').where('saved_search_id', '=', search.id).execute();
  await db.insertInto('search_anchors').values(rows).execute();
}

export const refreshAnchorsJob: Job<string> = {
  type: 'refresh_search_anchors',
  run: (context, afterId) =>
    transact(context, async (write) => {
      await write.lock('search-anchors');
      const planner = await currentPlanner(write.db);
      const stale = await write.db
        .selectFrom('saved_searches')
        .selectAll()
        .where('id', '>', afterId)
        .where(({ not, exists, selectFrom }) =>
          not(
            exists(
              selectFrom('search_anchors')
                .select('term')
                .whereRef('saved_search_id', '=', 'saved_searches.id')
                .where('version', '=', planner.version),
            ),
          ),
        )
        .orderBy('id')
        .limit(SEARCHES_PER_BATCH)
        .execute();
      for (const search of stale) await anchorSearch(write.db, search, planner);
      const last = stale[SEARCHES_PER_BATCH - 1];
      if (last) await enqueue(write, refreshAnchorsJob, last.id);
    }),
};

export function anySavedSearch(db: Db) {
  return db.selectFrom('saved_searches').select('id').limit(1).executeTakeFirst();
}

export async function refreshAnchorsSoon(write: Write): Promise<void> {
  if (await anySavedSearch(write.db))
    await enqueue(write, refreshAnchorsJob, '', { mergeKey: 'all' });
}
