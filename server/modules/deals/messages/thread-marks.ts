import { lockListing } from '#server/modules/listings/save-listing.ts';
import { readNotifications } from '#server/modules/notifications/change-notifications.ts';
import { flag } from '#server/platform/database/tables.ts';
import type { Write } from '#server/platform/feed/write.ts';
import { changedForBoth, type MemberRow, ownThread } from './threads.ts';

async function lockedSide(write: Write, userId: string, conversationId: string) {
  const { listing_id } = await ownThread(write.db, userId, conversationId);
  await lockListing(write, listing_id);
  const thread = await ownThread(write.db, userId, conversationId);
  const member = await write.db
    .selectFrom('members')
    .selectAll()
    .where('conversation_id', '=', conversationId)
    .where('user_id', '=', userId)
    .executeTakeFirstOrThrow();
  const update = (changes: Partial<MemberRow>) =>
    write.db
      .updateTable('members')
      .set(changes)
      .where('conversation_id', '=', conversationId)
      .where('user_id', '=', userId)
      .execute();
  return { thread, member, update };
}

/** Marks only move forward. What arrived after `upTo` stays unread. */
export async function markRead(write: Write, userId: string, id: string, upTo = Infinity) {
  const { thread, member, update } = await lockedSide(write, userId, id);
  const seq = Math.min(upTo, thread.last_seq);
  if (seq <= member.read_seq) return;
  const later = await write.db
    .selectFrom('messages')
    .select('raises_unread')
    .where('conversation_id', '=', id)
    .where('seq', '>', seq)
    .where('sender_id', '!=', userId)
    .execute();
  await update({
    read_seq: seq,
    delivered_seq: Math.max(seq, member.delivered_seq),
    unread_count: later.filter((message) => message.raises_unread).length,
  });
  changedForBoth(write, thread);
  if (later.length === 0) await readNotifications(write, userId, { conversationId: id });
}

export async function markDelivered(write: Write, userId: string, id: string, upTo = Infinity) {
  const { thread, member, update } = await lockedSide(write, userId, id);
  const seq = Math.min(upTo, thread.last_seq);
  if (seq <= member.delivered_seq) return;
  await update({ delivered_seq: seq });
  changedForBoth(write, thread);
}

/** Without a value, turns the flag over. */
export async function setThreadFlag(
  write: Write,
  userId: string,
  id: string,
  name: 'important' | 'archived',
  value: boolean | undefined,
) {
  const { member, update } = await lockedSide(write, userId, id);
  await update({ [name]: flag(value ?? !member[name]) });
  write.changed(userId, 'conversation', id);
}
