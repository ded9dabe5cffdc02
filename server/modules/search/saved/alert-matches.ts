import { setImmediate as nextTurn } from 'node:timers/promises';
import { spellingAnchors } from '#domain/search/anchors.ts';
import { type ListingTerms, listingTerms } from '#domain/search/listing-terms.ts';
import { matchesPlan, type SearchPlan } from '#domain/search/plan-search.ts';
import { blockedWith } from '#server/modules/identity/relations/blocked-with.ts';
import type { Db } from '#server/platform/database/store.ts';
import { searchableOfRow } from '../searchable.ts';
import { currentPlanner } from './anchors.ts';
import type { SavedSearchRow } from './saved-search-rows.ts';
import type { WaitingAd } from './waiting-ads.ts';

export interface Match {
  search: SavedSearchRow;
  ad: WaitingAd;
  news: 'new' | 'cheaper';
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

/** What an ad that matches a search has to tell it, if anything. */
function newsFor(
  search: SavedSearchRow,
  plan: SearchPlan,
  ad: WaitingAd,
  formerTerms?: ListingTerms,
) {
  const { former, lowest } = ad;
  const budget = plan.price.max ?? Infinity;
  if (former && former.formerPrice > budget) {
    // Raising a price in order to lower it again alerts nobody who could see the first one.
    const wasWithin = lowest && lowest.price <= budget && search.created_at < lowest.raised_at;
    return wasWithin ? undefined : 'cheaper';
  }
  if (search.created_at > (ad.published_at ?? ad.created_at)) return undefined;
  if (!former) return 'new';
  const formerPrice = former.formerContent?.price ?? null;
  return formerTerms && !matchesPlan(plan, formerTerms, formerPrice) ? 'new' : undefined;
}

export async function matchesOf(db: Db, ads: WaitingAd[]): Promise<Match[]> {
  const planner = await currentPlanner(db);
  const termsOf = (ad: WaitingAd) => listingTerms(planner.market, searchableOfRow(ad));
  const plans = new Map<string, SearchPlan>();
  const matches: Match[] = [];
  for (const ad of ads) {
    const terms = termsOf(ad);
    const formerContent = ad.former?.formerContent;
    const formerTerms = formerContent && termsOf({ ...ad, ...formerContent });
    for (const search of await candidatesFor(db, ad, terms)) {
      const known = plans.get(search.query);
      if (!known) await nextTurn();
      const plan = known ?? (await planner.plan(search));
      plans.set(search.query, plan);
      const news = matchesPlan(plan, terms, ad.price) && newsFor(search, plan, ad, formerTerms);
      if (news) matches.push({ search, ad, news });
    }
    // SQLite answers without yielding, and a batch must not hold up the chat.
    await nextTurn();
  }
  return matches;
}
