import { spellingAnchors } from '#domain/search/anchors.ts';
import { type ListingTerms, listingTerms } from '#domain/search/listing-terms.ts';
import { matchesPlan, type SearchPlan } from '#domain/search/plan-search.ts';
import { blockedWith } from '#server/modules/identity/relations/blocked-with.ts';
import type { ListingRow } from '#server/modules/listings/listing-rows.ts';
import type { Db } from '#server/platform/database/store.ts';
import { searchableOfRow } from '../searchable.ts';
import { currentPlanner } from './anchors.ts';
import type { SavedSearchRow } from './saved-search-rows.ts';

export interface WaitingAd extends ListingRow {
  /** Set when its price has dropped. */
  formerPrice: number | undefined;
}

export interface Match {
  search: SavedSearchRow;
  plan: SearchPlan;
  ads: WaitingAd[];
}

/** The saved searches that are anchored on one of an ad's terms, of those who may hear of it. */
async function candidatesFor(db: Db, ad: WaitingAd, { terms, rareWords }: ListingTerms) {
  const anchored = db
    .selectFrom('search_anchors')
    .select('saved_search_id')
    .where('term', 'in', [...terms, ...spellingAnchors([...rareWords])]);
  // Those who keep it as a favourite know the ad, and hear of its price from there.
  const keepers = db.selectFrom('favourites').select('user_id').where('listing_id', '=', ad.id);
  const searches = await db
    .selectFrom('saved_searches')
    .selectAll()
    .where('id', 'in', anchored)
    .where('user_id', '!=', ad.owner_id)
    .where('user_id', 'not in', keepers)
    .execute();
  if (searches.length === 0) return [];
  const blocked = await blockedWith(db, ad.owner_id);
  return searches.filter((search) => !blocked.has(search.user_id));
}

export function droppedIntoBudget(ad: WaitingAd, plan: SearchPlan): boolean {
  return (ad.formerPrice ?? 0) > (plan.price.max ?? Infinity);
}

/** An ad that is older than a search is new to it only when its price drops into the budget. */
function isNewTo({ search, plan }: Match, ad: WaitingAd): boolean {
  if (search.created_at <= (ad.published_at ?? ad.created_at)) return true;
  return droppedIntoBudget(ad, plan);
}

export async function matchesOf(db: Db, ads: WaitingAd[]): Promise<Match[]> {
  const planner = await currentPlanner(db);
  const tried = new Map<string, Match>();
  for (const ad of ads) {
    const terms = listingTerms(planner.market, searchableOfRow(ad));
    for (const search of await candidatesFor(db, ad, terms)) {
      const match = tried.get(search.id) ?? { search, plan: await planner.plan(search), ads: [] };
      tried.set(search.id, match);
      if (isNewTo(match, ad) && matchesPlan(match.plan, terms, ad.price)) match.ads.push(ad);
    }
    // SQLite answers without yielding, and a batch must not hold up the chat.
    await new Promise(setImmediate);
  }
  return [...tried.values()].filter((match) => match.ads.length > 0);
}
