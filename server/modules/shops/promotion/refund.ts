import type { Write } from '#server/platform/feed/write.ts';
import type { Actor } from '#server/platform/http/caller.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { findEntry } from '../credit/ledger.ts';
import { appendStaffEntry } from '../credit/staff-entries.ts';
import { closePromotion, lockPromotion } from './promotion-clock.ts';

/** Gives the whole price back as credit, once, and ends the promotion if it still runs. */
export async function refundPromotion(write: Write, admin: Actor, id: string, reason: string) {
  const { promotion, ad } = (await lockPromotion(write, id)) ?? {};
  if (!promotion || !ad) throw new Refusal(404, 'not_found');
  if (await findEntry(write.db, 'refund', id)) throw new Refusal(409, 'already_refunded');
  if (promotion.views_after === null) await closePromotion(write, ad, promotion);
  const filing = await write.db
    .selectFrom('credit_ledger')
    .select(['listing_id', 'category', 'city'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  const refund = { kind: 'refund', amount: -promotion.amount, reference: id, reason } as const;
  return appendStaffEntry(write, admin, ad.owner_id, { ...refund, ...filing });
}
