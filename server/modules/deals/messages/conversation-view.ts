import { detailFields } from '#domain/messages/attachment-in-detail.ts';
import type { Conversation } from '#domain/messages/conversation.ts';
import { publicUserOf } from '#server/modules/identity/users/user-rows.ts';
import type { Db } from '#server/platform/database/store.ts';
import type { Flag } from '#server/platform/database/tables.ts';
import { faceOf, type ListingFace } from './held-edits.ts';
import { meetingOf } from './threads.ts';

/** A user's conversations, with all that an inbox shows. */
export function inboxOf(db: Db, userId: string) {
  return db
    .selectFrom('members as me')
    .innerJoin('conversations as thread', 'thread.id', 'me.conversation_id')
    .innerJoin('members as other', (join) =>
      join
        .onRef('other.conversation_id', '=', 'thread.id')
        .onRef('other.user_id', '!=', 'me.user_id'),
    )
    .innerJoin('users as peer', 'peer.id', 'other.user_id')
    .innerJoin('listings', 'listings.id', 'thread.listing_id')
    .innerJoin('messages as last', (join) =>
      join
        .onRef('last.conversation_id', '=', 'thread.id')
        .onRef('last.seq', '=', 'thread.last_seq'),
    )
    .selectAll('me')
    .select(['thread.listing_id', 'thread.buyer_id', 'thread.last_seq', 'thread.offer'])
    .select(['other.read_seq as peer_read_seq', 'other.delivered_seq as peer_delivered_seq'])
    .select(['peer.id as peer_id', 'peer.username', 'peer.name', 'peer.avatar', 'peer.deleted_at'])
    .select(['title', 'price', 'status', 'photos', 'reserved_for'])
    .select('peer.suspended_at')
    .select((eb) =>
      eb
        .selectFrom('sales')
        .select((sale) => sale.fn.max<Flag>('confirmed').as('confirmed'))
        .whereRef('sales.listing_id', '=', 'thread.listing_id')
        .whereRef('sales.buyer_id', '=', 'thread.buyer_id')
        .as('sale_confirmed'),
    )
    .select(['thread.listing_before_hold', 'thread.meeting'])
    .select(['last.content', 'last.detail', 'last.notice', 'last.sender_id'])
    .where('me.user_id', '=', userId);
}

type InboxRow = Awaited<ReturnType<ReturnType<typeof inboxOf>['execute']>>[number];

export function conversationOf(row: InboxRow): Conversation {
  const isBuyer = row.buyer_id === row.user_id;
  const kept = isBuyer && row.listing_before_hold;
  const { title, price, photo }: ListingFace = kept ? JSON.parse(kept) : faceOf(row);
  const { status } = row;
  return {
    id: row.conversation_id,
    listingId: row.listing_id,
    listing: {
      id: row.listing_id,
      title,
      price,
      status,
      photo: status === 'deleted' ? null : photo,
      reserved: row.reserved_for !== null,
    },
    role: isBuyer ? 'buyer' : 'seller',
    peer: publicUserOf({ ...row, id: row.peer_id }),
    peerSuspended: row.suspended_at !== null && row.deleted_at === null,
    unreadCount: row.unread_count,
    lastMessage: {
      content: row.content,
      ...detailFields(JSON.parse(row.detail ?? 'null')),
      ...(row.notice && { notice: row.notice }),
      timestamp: row.last_message_at,
      isFromMe: row.sender_id === row.user_id,
    },
    lastSeq: row.last_seq,
    readSeq: row.read_seq,
    deliveredSeq: row.delivered_seq,
    peerReadSeq: row.peer_read_seq,
    peerDeliveredSeq: row.peer_delivered_seq,
    important: row.important === 1,
    archived: row.archived === 1,
    offer: JSON.parse(row.offer ?? 'null'),
    ...(row.meeting && { meeting: meetingOf(row) }),
    sale:
      row.sale_confirmed === null
        ? null
        : { reviewed: row.reviewed === 1, confirmed: row.sale_confirmed === 1 },
  };
}

export async function loadConversations(db: Db, userId: string, ids: string[]) {
  const rows = await inboxOf(db, userId).where('me.conversation_id', 'in', ids).execute();
  return rows.map(conversationOf);
}
