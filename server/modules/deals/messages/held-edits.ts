import type { Conversation } from '#domain/messages/conversation.ts';
import type { ListingRow } from '#server/modules/listings/listing-rows.ts';
import type { Write } from '#server/platform/feed/write.ts';

export type ListingFace = Pick<Conversation['listing'], 'title' | 'price' | 'photo'>;

export function faceOf(row: Pick<ListingRow, 'title' | 'price' | 'photos'>): ListingFace {
  return { title: row.title, price: row.price, photo: JSON.parse(row.photos)[0] ?? null };
}

/** An edit that waits for a moderator, or that one refused, reaches no buyer through a thread. */
export async function hideHeldEdit(write: Write, before: ListingRow, after: ListingRow) {
  const [wasHeld, isHeld] = [before.holds !== '[]', after.holds !== '[]'];
  if (wasHeld === isHeld) return;
  await write.db
    .updateTable('conversations')
    .set({ listing_before_hold: isHeld ? JSON.stringify(faceOf(before)) : null })
    .where('listing_id', '=', after.id)
    .execute();
}
