import { newId } from '#domain/ids.ts';
import { isOpenAt } from '#domain/shops/opening-hours.ts';
import type { Shop } from '#domain/shops/shop.ts';
import { DAY_MS, HOUR_MS } from '#domain/timing.ts';
import type { BuyerMessage } from '#server/modules/deals/hooks.ts';
import { appendMessage } from '#server/modules/deals/messages/append-message.ts';
import { ownMessages } from '#server/modules/deals/messages/message-rows.ts';
import { shopOf } from '#server/modules/identity/users/user-rows.ts';
import { timeIn } from '#server/platform/context.ts';
import type { Write } from '#server/platform/feed/write.ts';

const BETWEEN_AWAY_MESSAGES_MS = DAY_MS;
/** A seller who wrote to this buyer so recently is not away for them. */
const STILL_PRESENT_MS = HOUR_MS;

function isAway({ awayWhen, hours, timeZone }: Shop, now: Date): boolean {
  return awayWhen === 'always' || (awayWhen === 'closed' && !isOpenAt(hours, timeZone, now));
}

/** In any of their conversations, so that asking about five ads brings one away message. */
async function hasHeardLately({ db, context }: Write, { buyer, seller }: BuyerMessage) {
  const since = timeIn(context, -BETWEEN_AWAY_MESSAGES_MS);
  const heard = await ownMessages(db, buyer.id)
    .where('members.last_message_at', '>=', since)
    .where('sender_id', '=', seller.id)
    .where('created_at', '>=', since)
    .where((eb) =>
      eb('automatic', '=', 1).or('created_at', '>=', timeIn(context, -STILL_PRESENT_MS)),
    )
    .limit(1)
    .executeTakeFirst();
  return Boolean(heard);
}

/** Only what a buyer sends in person is answered, so two shops cannot answer each other. */
export async function sendAwayMessage(write: Write, message: BuyerMessage): Promise<void> {
  const { listing, thread, buyer, seller } = message;
  const shop = shopOf(seller);
  if (!isAway(shop, write.context.now())) return;
  await write.lock(`away:${seller.id}:${buyer.id}`);
  if (await hasHeardLately(write, message)) return;
  await appendMessage(write, listing, thread, {
    id: newId(),
    sender: seller,
    recipient: buyer,
    content: shop.awayText,
    detail: null,
    automatic: true,
  });
}
