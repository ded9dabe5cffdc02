import { sql } from 'kysely';
import type { Locale } from '#domain/locales.ts';
import type { Attachment } from '#domain/messages/attachment.ts';
import { isAttachment } from '#domain/messages/attachment-in-detail.ts';
import type { Message, MessageDetail } from '#domain/messages/message.ts';
import type { Notice } from '#domain/messages/notices.ts';
import { listingRaisesUnread } from '#domain/messages/unread.ts';
import { phraseOf, wordDetail } from '#domain/messages/word-detail.ts';
import { shortened } from '#domain/text/characters.ts';
import { displayName } from '#domain/users/display-name.ts';
import type { UserRow } from '#server/modules/identity/users/user-rows.ts';
import type { ListingRow } from '#server/modules/listings/listing-rows.ts';
import { deleteNotifications } from '#server/modules/notifications/change-notifications.ts';
import { notifyUser } from '#server/modules/notifications/notify.ts';
import { flag } from '#server/platform/database/tables.ts';
import type { Write } from '#server/platform/feed/write.ts';
import type { MessagesSocket } from '#server/platform/sockets/channels.ts';
import { wordsIn } from '#server/platform/texts.ts';
import { type MessageRow, messageOf } from './message-rows.ts';
import { changedForBoth, peerOf, type ThreadRow } from './threads.ts';

const PREVIEW_LENGTH = 140;

interface Draft {
  id: string;
  sender: UserRow;
  /** Undefined if that account has been deleted. */
  recipient: UserRow | undefined;
  content: string;
  detail: MessageDetail | Attachment | null;
  notice?: Notice;
  automatic?: boolean;
  clientId?: string;
  origin?: MessagesSocket;
}

/** An older app cannot word the phrase of an attachment, and shows `preview` in its place. */
function previewOf({ content, detail }: Draft, locale: Locale): Record<string, string | number> {
  if (!detail) return { preview: shortened(content, PREVIEW_LENGTH) };
  if (!isAttachment(detail)) return phraseOf(detail);
  return { attachment: phraseOf(detail).phrase, preview: wordDetail(detail, wordsIn(locale)) };
}

/** Adds a message that has passed every check. The caller holds the listing's lock. */
export async function appendMessage(
  write: Write,
  listing: ListingRow,
  thread: ThreadRow,
  draft: Draft,
): Promise<Message> {
  const { db } = write;
  const { sender, recipient } = draft;
  const recipientId = peerOf(thread, sender.id);
  const row: MessageRow = {
    id: draft.id,
    conversation_id: thread.id,
    listing_id: listing.id,
    seq: thread.last_seq + 1,
    sender_id: sender.id,
    client_id: draft.clientId ?? null,
    content: draft.content,
    detail: draft.detail && JSON.stringify(draft.detail),
    notice: draft.notice ?? null,
    automatic: flag(draft.automatic ?? false),
    raises_unread: flag(listingRaisesUnread(listing.status)),
    // The time under the lock, so that times rise with `seq`.
    created_at: write.context.now().toISOString(),
  };
  await db.insertInto('messages').values(row).execute();
  await db
    .updateTable('conversations')
    .set({ last_seq: row.seq })
    .where('id', '=', thread.id)
    .execute();
  await db
    .updateTable('members')
    .set({
      last_message_at: row.created_at,
      archived: 0,
      unread_count: sql`unread_count + case when user_id = ${recipientId} then ${sql.lit(row.raises_unread)} else 0 end`,
    })
    .where('conversation_id', '=', thread.id)
    .execute();

  const message = messageOf(row);
  write.created(recipientId, 'message', message);
  write.created(sender.id, 'message', message, draft.origin);
  changedForBoth(write, thread);

  // It answers someone who is looking at the thread.
  if (draft.automatic) return message;
  // A conversation has one notification, that of its latest message, so a chat cannot flood the bell.
  await deleteNotifications(write, recipientId, { conversationId: thread.id });
  if (!recipient) return message;
  await notifyUser(write, recipient, {
    type: 'new_message',
    senderId: sender.id,
    listingId: listing.id,
    conversationId: thread.id,
    values: {
      sender: displayName(sender),
      ...previewOf(draft, recipient.locale),
      ...(draft.notice && { notice: draft.notice }),
      messageId: row.id,
    },
  });
  return message;
}
