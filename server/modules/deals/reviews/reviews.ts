import { newId } from '#domain/ids.ts';
import type { NewReview, Review } from '#domain/trust/review.ts';
import { displayName } from '#domain/users/display-name.ts';
import { getUser, publicUserOf, usersById } from '#server/modules/identity/users/user-rows.ts';
import { findListing } from '#server/modules/listings/listing-rows.ts';
import { lockListing } from '#server/modules/listings/save-listing.ts';
import { notify } from '#server/modules/notifications/notify.ts';
import type { Db } from '#server/platform/database/store.ts';
import type { Write } from '#server/platform/feed/write.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { ownThread, peerOf } from '../messages/threads.ts';

interface ReviewRow {
  id: string;
  conversation_id: string;
  author_id: string;
  subject_id: string;
  author_role: Review['authorRole'];
  listing_title: string;
  rating: number;
  text: string;
  reply: string | null;
  created_at: string;
}

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    reviews: ReviewRow;
  }
}

export function findReview(db: Db, id: string): Promise<ReviewRow | undefined> {
  return db.selectFrom('reviews').selectAll().where('id', '=', id).executeTakeFirst();
}

export async function reviewsOf(db: Db, rows: ReviewRow[]): Promise<Review[]> {
  const userById = await usersById(
    db,
    rows.map((row) => row.author_id),
  );
  return rows.map((row) => ({
    id: row.id,
    author: publicUserOf(userById(row.author_id)),
    authorRole: row.author_role,
    listingTitle: row.listing_title,
    rating: row.rating,
    text: row.text,
    reply: row.reply,
    createdAt: row.created_at,
  }));
}

/** Only between the two people of a completed sale, once each. */
export async function addReview(
  write: Write,
  authorId: string,
  review: NewReview,
): Promise<string> {
  const { db } = write;
  const thread = await ownThread(db, authorId, review.conversationId);
  await lockListing(write, thread.listing_id);
  const listing = await findListing(db, thread.listing_id);
  if (listing?.sold_to !== thread.buyer_id) throw new Refusal(409, 'no_sale');

  // The mark outlives a review that a moderator removes, so that it cannot be written again.
  const marked = await db
    .updateTable('members')
    .set({ reviewed: 1 })
    .where('conversation_id', '=', thread.id)
    .where('user_id', '=', authorId)
    .where('reviewed', '=', 0)
    .executeTakeFirstOrThrow();
  if (marked.numUpdatedRows === 0n) throw new Refusal(409, 'already_reviewed');
  write.changed(authorId, 'conversation', thread.id);

  const row: ReviewRow = {
    id: newId(),
    conversation_id: thread.id,
    author_id: authorId,
    subject_id: peerOf(thread, authorId),
    author_role: authorId === thread.buyer_id ? 'buyer' : 'seller',
    listing_title: listing.title,
    rating: review.rating,
    text: review.text,
    reply: null,
    created_at: write.now,
  };
  await db.insertInto('reviews').values(row).execute();
  const author = await getUser(db, authorId);
  await notify(write, row.subject_id, {
    type: 'review_received',
    senderId: author.id,
    values: { sender: displayName(author), rating: row.rating, title: listing.title },
    conversationId: thread.id,
    link: `/sellers/${row.subject_id}?tab=reviews`,
  });
  return row.id;
}

export async function replyToReview(write: Write, userId: string, id: string, reply: string) {
  await write.lock(`review:${id}`);
  const review = await findReview(write.db, id);
  if (!review) throw new Refusal(404, 'review_not_found');
  if (review.subject_id !== userId) throw new Refusal(403, 'forbidden');
  if (review.reply !== null) throw new Refusal(409, 'already_replied');
  await write.db.updateTable('reviews').set({ reply }).where('id', '=', id).execute();
}

export async function removeReview({ db }: Write, id: string): Promise<void> {
  await db.deleteFrom('reviews').where('id', '=', id).execute();
}

export async function exportReviews(db: Db, userId: string) {
  const where = async (column: 'author_id' | 'subject_id') =>
    reviewsOf(db, await db.selectFrom('reviews').selectAll().where(column, '=', userId).execute());
  return { reviewsWritten: await where('author_id'), reviewsReceived: await where('subject_id') };
}

/** The stars that a deleted user gave still count for the other person. Their words go. */
export async function eraseReviews({ db }: Write, userId: string): Promise<void> {
  await db.deleteFrom('reviews').where('subject_id', '=', userId).execute();
  await db.updateTable('reviews').set({ text: '' }).where('author_id', '=', userId).execute();
}
