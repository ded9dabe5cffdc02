import { MINUTE_MS } from '#domain/timing.ts';
import type { Seller } from '#domain/trust/seller.ts';
import { mayManage } from '#domain/trust/suspension.ts';
import { firstAnswerTime } from '#server/modules/deals/messages/message-rows.ts';
import { shownReviews } from '#server/modules/deals/reviews/reviews.ts';
import {
  publicSeller,
  publicUserOf,
  shopMarksOf,
} from '#server/modules/identity/users/user-rows.ts';
import type { Db } from '#server/platform/database/store.ts';
import type { Actor } from '#server/platform/http/caller.ts';

const CONVERSATIONS_MEASURED = 30;
const FEWEST_ANSWERS = 3;

export async function sellerPage(db: Db, id: string, viewer?: Actor): Promise<Seller> {
  const user = await publicSeller(db, id, viewer);
  const reviews = await shownReviews(db)
    .select(({ fn }) => [
      fn.countAll<number>().as('reviewCount'),
      fn.avg<number | null>('rating').as('rating'),
    ])
    .where('subject_id', '=', id)
    .executeTakeFirstOrThrow();
  return {
    ...publicUserOf(user),
    ...shopMarksOf(user),
    ...reviews,
    city: user.city,
    memberSince: user.created_at,
    emailConfirmed: user.email_confirmed === 1,
    phoneConfirmed: user.login_phone_proved === 1 && user.phone === user.login_phone,
    replyMinutes: await medianReplyMinutes(db, id),
    ...(viewer &&
      user.suspended_at && {
        suspension: { reason: user.suspension_reason ?? null, mayRestore: mayManage(viewer, user) },
      }),
  };
}

/** From a buyer's first message to the seller's first, over the latest conversations. */
async function medianReplyMinutes(db: Db, sellerId: string): Promise<number | null> {
  const threads = await db
    .selectFrom('conversations')
    .select((eb) => ['created_at' as const, firstAnswerTime(eb).as('answered_at')])
    .where('seller_id', '=', sellerId)
    .orderBy('created_at', 'desc')
    .limit(CONVERSATIONS_MEASURED)
    .execute();
  const waits = threads
    .flatMap(({ created_at, answered_at }) =>
      answered_at ? [Date.parse(answered_at) - Date.parse(created_at)] : [],
    )
    .sort((a, b) => a - b);
  const median = waits.length >= FEWEST_ANSWERS ? waits[Math.floor(waits.length / 2)] : undefined;
  return median === undefined ? null : Math.max(1, Math.round(median / MINUTE_MS));
}
