import { conversationIdOf } from '#domain/ids.ts';
import type { Meeting } from '#domain/messages/conversation.ts';
import type { ThreadRef } from '#domain/sync/socket-events.ts';
import { findListing, type ListingRow } from '#server/modules/listings/listing-rows.ts';
import type { Db } from '#server/platform/database/store.ts';
import type { Flag } from '#server/platform/database/tables.ts';
import type { Write } from '#server/platform/feed/write.ts';
import { Refusal } from '#server/platform/refusal.ts';

export interface ThreadRow {
  id: string;
  listing_id: string;
  buyer_id: string;
  seller_id: string;
  last_seq: number;
  /** JSON: the latest offer. */
  offer: string | null;
  /** JSON: the latest proposed time. */
  meeting: string | null;
  reminded_meeting_id: string | null;
  /** JSON: the ad's title, price and photo, for as long as an edit of it is held. */
  listing_before_hold: string | null;
  created_at: string;
}

/** One person's side of a conversation. */
export interface MemberRow {
  conversation_id: string;
  user_id: string;
  unread_count: number;
  read_seq: number;
  delivered_seq: number;
  important: Flag;
  archived: Flag;
  /** This member has reviewed the sale. */
  reviewed: Flag;
  last_message_at: string;
}

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    conversations: ThreadRow;
    members: MemberRow;
  }
}

export function findThread(db: Db, id: string): Promise<ThreadRow | undefined> {
  return db.selectFrom('conversations').selectAll().where('id', '=', id).executeTakeFirst();
}

export function threadsOfListing(db: Db, listingId: string) {
  return db.selectFrom('conversations').selectAll().where('listing_id', '=', listingId);
}

/** To anyone but its two members, a thread does not exist. */
export async function ownThread(db: Db, userId: string, id: string): Promise<ThreadRow> {
  const thread = await findThread(db, id);
  if (thread?.buyer_id !== userId && thread?.seller_id !== userId) {
    throw new Refusal(404, 'conversation_not_found');
  }
  return thread;
}

export function peerOf(thread: ThreadRow, userId: string): string {
  return thread.buyer_id === userId ? thread.seller_id : thread.buyer_id;
}

export function meetingOf({ meeting }: Pick<ThreadRow, 'meeting'>): Meeting | undefined {
  return meeting ? JSON.parse(meeting) : undefined;
}

export function changedForBoth(write: Write, thread: ThreadRow): void {
  write.changed(thread.buyer_id, 'conversation', thread.id);
  write.changed(thread.seller_id, 'conversation', thread.id);
}

/** The threads that a user may mean by a listing: none yet, one, or for its seller several. */
export async function threadsMeant(
  db: Db,
  userId: string,
  { listingId, conversationId }: ThreadRef,
): Promise<{ listing: ListingRow; threads: ThreadRow[] }> {
  const asBuyer = conversationIdOf(listingId, userId);
  const id = conversationId ?? asBuyer;
  const [listing, thread] = await Promise.all([findListing(db, listingId), findThread(db, id)]);
  if (!listing) throw new Refusal(404, 'listing_not_found');

  if (listing.owner_id !== userId) {
    if (id !== asBuyer) throw new Refusal(404, 'conversation_not_found');
    return { listing, threads: thread ? [thread] : [] };
  }

  if (!conversationId) {
    return { listing, threads: await threadsOfListing(db, listingId).limit(2).execute() };
  }
  if (thread?.listing_id !== listingId) throw new Refusal(404, 'conversation_not_found');
  return { listing, threads: [thread] };
}

export async function threadMeant(db: Db, userId: string, ref: ThreadRef) {
  const { listing, threads } = await threadsMeant(db, userId, ref);
  if (threads.length > 1) {
    throw new Refusal(400, 'conversation_required', {
      fields: { conversationId: { code: 'required' } },
    });
  }
  return { listing, thread: threads[0] };
}

export async function startThread(write: Write, listing: ListingRow, buyerId: string) {
  const thread: ThreadRow = {
    id: conversationIdOf(listing.id, buyerId),
    listing_id: listing.id,
    buyer_id: buyerId,
    seller_id: listing.owner_id,
    last_seq: 0,
    offer: null,
    meeting: null,
    reminded_meeting_id: null,
    listing_before_hold: null,
    created_at: write.now,
  };
  const members = [buyerId, listing.owner_id].map(
    (userId): MemberRow => ({
      conversation_id: thread.id,
      user_id: userId,
      unread_count: 0,
      read_seq: 0,
      delivered_seq: 0,
      important: 0,
      archived: 0,
      reviewed: 0,
      last_message_at: write.now,
    }),
  );
  await write.db.insertInto('conversations').values(thread).execute();
  await write.db.insertInto('members').values(members).execute();
  return thread;
}
