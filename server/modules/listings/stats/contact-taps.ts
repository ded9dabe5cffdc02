import type { FastifyRequest } from 'fastify';
import type { Context } from '#server/platform/context.ts';
import { dayOfTime } from '#server/platform/database/per-day.ts';
import type { Db } from '#server/platform/database/store.ts';
import { transact } from '#server/platform/feed/write.ts';
import { visitorAddress } from '#server/platform/http/visitor-address.ts';
import type { RateLimit } from '#server/platform/rate-limiter.ts';

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    contact_taps: {
      seller_id: string;
      day: string;
      listing_id: string;
      calls: number;
      whatsapp: number;
    };
  }
}

/** Stands for the listing's id when the tap was made on the seller's storefront. */
export const ON_STOREFRONT = '';

const ONE_TAP: RateLimit = { name: 'one-tap', calls: 1, seconds: 1800 };

/** As with views, the seller's own taps and a visitor's repeats do not count. Who tapped is not stored. */
export async function countTap(
  context: Context,
  request: Pick<FastifyRequest, 'caller' | 'ip'>,
  { sellerId, listingId, way }: { sellerId: string; listingId: string; way: 'call' | 'whatsApp' },
): Promise<void> {
  if (sellerId === request.caller?.id) return;
  const visitor = request.caller?.id ?? visitorAddress(request);
  if (!(await context.limiter.allows(ONE_TAP, `${listingId || sellerId} ${way} ${visitor}`)))
    return;
  const column = way === 'call' ? 'calls' : 'whatsapp';
  await transact(context, ({ db, now }) => {
    const key = { seller_id: sellerId, day: dayOfTime(now), listing_id: listingId };
    return db
      .insertInto('contact_taps')
      .values({ ...key, calls: 0, whatsapp: 0, [column]: 1 })
      .onConflict((conflict) =>
        conflict
          .columns(['seller_id', 'day', 'listing_id'])
          .doUpdateSet((eb) => ({ [column]: eb(`contact_taps.${column}`, '+', 1) })),
      )
      .execute();
  });
}

/** On one ad, or on all of a seller's ads and their storefront. */
export function tapsByDay(db: Db, sellerId: string, since: string, listingId?: string) {
  return db
    .selectFrom('contact_taps')
    .select(({ fn }) => [
      'day' as const,
      fn.sum<number>('calls').as('calls'),
      fn.sum<number>('whatsapp').as('whatsApp'),
    ])
    .where('seller_id', '=', sellerId)
    .where('day', '>=', since)
    .$if(Boolean(listingId), (query) => query.where('listing_id', '=', listingId ?? ''))
    .groupBy('day')
    .execute();
}
