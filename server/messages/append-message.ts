import type { Message, MessageDetail } from '#domain/messages/message.ts';
import { listingRaisesUnread } from '#domain/messages/unread.ts';
import { phraseOf } from '#domain/messages/word-detail.ts';
import { shortened } from '#domain/text/characters.ts';
import { displayName } from '#domain/users/display-name.ts';
import { gatheredStep } from '../database/gathered.ts';
import { flag } from '../database/tables.ts';
import type { ListingRow } from '../listings/listing-rows.ts';
import { deleteMessageNotification } from '../notifications/change-notifications.ts';
import { notifyUser } from '../notifications/notify.ts';
import type { MessagesSocket } from '../sockets/channels.ts';
import type { Write } from '../sync/write.ts';
import type { UserRow } from '../users/user-rows.ts';
import { type MessageRow, messageOf } from './message-rows.ts';
import { changedForBoth, peerOf, type ThreadRow } from './threads.ts';

const PREVIEW_LENGTH = 140;

interface Draft {
  id: string;
  sender: UserRow;
  /** Undefined if that account has been deleted. */
  recipient: UserRow | undefined;
  content: string;
  detail: MessageDetail | null;
  clientId?: string;
  origin?: MessagesSocket;
}

const insertMessage = gatheredStep((db, rows: MessageRow[]) =>
  db.insertInto('messages').values(rows),
);

const advanceThread = gatheredStep((db, ids: string[]) =>
  db
    .updateTable('conversations')
    .set((eb) => ({ last_seq: eb('last_seq', '+', eb.lit(1)) }))
    .where('id', 'in', ids),
);

const advanceMembers = gatheredStep((db, added: { id: string; threadId: string }[]) =>
  db
    .updateTable('members')
    .from('messages')
    .set((eb) => ({
      last_message_at: eb.ref('messages.created_at'),
      archived: 0,
      unread_count: eb
        .case()
        .when('user_id', '!=', eb.ref('sender_id'))
        .then(eb('unread_count', '+', eb.ref('raises_unread')))
        .else(eb.ref('unread_count'))
        .end(),
    }))
    .whereRef('members.conversation_id', '=', 'messages.conversation_id')
    .where(
      'messages.id',
      'in',
      added.map(({ id }) => id),
    )
    // Said of both tables, so that no plan reads the whole of either.
    .where(
      'members.conversation_id',
      'in',
      added.map(({ threadId }) => threadId),
    ),
);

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
    raises_unread: flag(listingRaisesUnread(listing.status)),
    // The time under the lock, so that times rise with `seq`.
    created_at: write.context.now().toISOString(),
  };
  await insertMessage(db, row);
  await advanceThread(db, thread.id);
  await advanceMembers(db, { id: row.id, threadId: thread.id });

  const message = messageOf(row);
  write.created(recipientId, 'message', message);
  write.created(sender.id, 'message', message, draft.origin);
  changedForBoth(write, thread);

  // A conversation has one notification, that of its latest message, so a chat cannot flood the bell.
  await deleteMessageNotification(write, recipientId, thread.id);
  if (!recipient) return message;
  await notifyUser(write, recipient, {
    type: 'new_message',
    senderId: sender.id,
    listingId: listing.id,
    conversationId: thread.id,
    values: {
      sender: displayName(sender),
      ...(draft.detail
        ? phraseOf(draft.detail)
        : { preview: shortened(draft.content, PREVIEW_LENGTH) }),
      messageId: row.id,
    },
  });
  return message;
}
