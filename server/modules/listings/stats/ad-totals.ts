import type { AdTotals } from '#domain/listings/ad-totals.ts';
import type { Context } from '#server/platform/context.ts';
import { chartedDays } from '#server/platform/database/per-day.ts';
import { ownListings } from '../listing-rows.ts';

/** An ad with neither a view nor a lead is left out. */
export async function adTotals(context: Context, ownerId: string): Promise<AdTotals[]> {
  const { db } = context;
  const { since } = chartedDays(context);
  const ads = ownListings(db, ownerId).clearSelect().select('id');
  const views = await db
    .selectFrom('listing_views')
    .select(({ fn }) => ['listing_id', fn.sum<number>('views').as('count')] as const)
    .where('listing_id', 'in', ads)
    .where('day', '>=', since)
    .groupBy('listing_id')
    .execute();
  const conversations = await db
    .selectFrom('conversations')
    .select(({ fn }) => ['listing_id', fn.countAll<number>().as('count')] as const)
    .where('listing_id', 'in', ads)
    .where('created_at', '>=', since)
    .groupBy('listing_id')
    .execute();
  const taps = await db
    .selectFrom('contact_taps')
    .select(
      (eb) =>
        [
          'listing_id',
          eb.fn.sum<number>(eb('calls', '+', eb.ref('whatsapp'))).as('count'),
        ] as const,
    )
    .where('listing_id', 'in', ads)
    .where('day', '>=', since)
    .groupBy('listing_id')
    .execute();

  const totals = new Map<string, AdTotals>();
  const measures = [
    ['views', views],
    ['leads', conversations],
    ['leads', taps],
  ] as const;
  for (const [measure, rows] of measures) {
    for (const { listing_id: id, count } of rows) {
      const total = totals.get(id) ?? { id, views: 0, leads: 0 };
      total[measure] += count;
      totals.set(id, total);
    }
  }
  return [...totals.values()];
}
