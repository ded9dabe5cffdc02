import type { Market } from '#domain/market/market.ts';
import type { Evidence } from '#domain/price-guide/evidence.ts';
import { type Expression, holds } from '#domain/search/expression.ts';
import { DAY_MS, MINUTE_MS } from '#domain/timing.ts';
import { ownersBeingHidden } from '#server/modules/listings/listing-rows.ts';
import type { Db } from '#server/platform/database/store.ts';
import { indexed } from '../indexed.ts';
import type { Described } from './find-comparables.ts';
import { factsOf } from './indexed-evidence.ts';

const RECENT_MS = 90 * DAY_MS;
const MOST_KEPT = 500;
const MOST_COMPARED = 50;
/** A sale whose ad is withdrawn, or whose seller is suspended, stops counting within this time. */
const KEPT_FOR_MS = MINUTE_MS;

export type SoldEvidence = Evidence & { listingId: string };
type Sale = Omit<SoldEvidence, 'circle'> & { terms: Set<string> };

interface Kept {
  latestId: string;
  readAt: number;
  /** By id, newest first. */
  sales: Map<string, Sale>;
}

/** Sold ads are not in the index, so the search thread keeps each category's latest sales. */
export class RecentSales {
  private readonly categories = new Map<string, Kept>();

  constructor(private readonly db: Db) {}

  async within(market: Market, category: string, circles: Expression[], now: number) {
    const found: SoldEvidence[] = [];
    for (const { terms, ...sale } of await this.salesIn(market, category, now)) {
      const circle = circles.findIndex((each) => holds(each, terms));
      if (circle >= 0) found.push({ ...sale, circle });
    }
    return found.sort((a, b) => a.circle - b.circle).slice(0, MOST_COMPARED);
  }

  private async salesIn(market: Market, category: string, now: number): Promise<Iterable<Sale>> {
    const recent = this.db
      .selectFrom('sales')
      .where('sales.category', '=', category)
      .where('sold_at', '>', new Date(now - RECENT_MS).toISOString())
      .orderBy('sold_at', 'desc');
    const latest = await recent.select('id').limit(1).executeTakeFirst();
    if (!latest) return [];
    const kept = this.categories.get(category);
    if (kept?.latestId === latest.id && now < kept.readAt + KEPT_FOR_MS) return kept.sales.values();

    // The ad gives the sale its facts, so it must still be the ad that was sold.
    const rows = await recent
      .innerJoin('listings', 'listings.id', 'listing_id')
      .whereRef('listings.title', '=', 'sales.title')
      .where('status', 'in', ['sold', 'approved'])
      .where('holds', '=', '[]')
      .where('hidden', '=', 0)
      .where('owner_id', 'not in', ownersBeingHidden(this.db))
      .select(['sales.id as saleId', 'sales.price as price', 'listing_id', 'owner_id'])
      .select(['sales.title', 'sales.category', 'city', 'district', 'locality', 'attributes'])
      .limit(MOST_KEPT)
      .execute();
    const sales = new Map<string, Sale>();
    for (const row of rows) {
      sales.set(row.saleId, kept?.sales.get(row.saleId) ?? saleOf(market, row));
    }
    this.categories.set(category, { latestId: latest.id, readAt: now, sales });
    return sales.values();
  }
}

function saleOf(
  market: Market,
  row: Described & { price: number | null; listing_id: string },
): Sale {
  const { entry } = indexed(market, { ...row, description: '', photos: '[]' });
  const [facts, terms] = [factsOf(entry), new Set(entry.terms.split(' '))];
  return { listingId: row.listing_id, price: row.price, seller: entry.seller ?? 0, facts, terms };
}
