import { newId } from '#domain/ids.ts';
import type { NewReview, Review } from '#domain/trust/review.ts';
import { displayName } from '#domain/users/display-name.ts';
import { getUser, publicUserOf, usersById } from '#server/modules/identity/users/user-rows.ts';
import { findSale, markConfirmed } from '#server/modules/listings/life/sales.ts';
import { lockListing } from '#server/modules/listings/save-listing.ts';
import { notify } from '#server/modules/notifications/notify.ts';
import type { Db } from '#server/platform/database/store.ts';
import { type Flag, flag } from '#server/platform/database/tables.ts';
import type { Write } from '#server/platform/feed/write.ts';
import { ROWS_PER_BATCH } from '#server/platform/jobs/batched-job.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { changedForBoth, ownThread, peerOf, type ThreadRow } from '../messages/threads.ts';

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
  /** A seller's review, which nobody sees until the buyer stands behind the sale. */
  withheld: Flag;
  created_at: string;
}

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    reviews: ReviewRow;
  }
}

export function shownReviews(db: Db) {
  return db.selectFrom('reviews').where('withheld', '=', 0);
}

export function findReview(db: Db, id: string): Promise<ReviewRow | undefined> {
  return shownReviews(db).selectAll().where('id', '=', id).executeTakeFirst();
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

async function lockedSale(write: Write, userId: string, conversationId: string) {
  const thread = await ownThread(write.db, userId, conversationId);
  await lockListing(write, thread.listing_id);
  const sale = await findSale(write.db, thread.listing_id, thread.buyer_id);
  if (!sale) throw new Refusal(409, 'no_sale');
  return { thread, sale };
}

/** The buyer says that the sale took place, which publishes the seller's review if there is one. */
export async function confirmSale(write: Write, buyerId: string, conversationId: string) {
  const { thread, sale } = await lockedSale(write, buyerId, conversationId);
  if (sale.buyer_id !== buyerId) throw new Refusal(403, 'forbidden');
  if (sale.confirmed) return;
  await markConfirmed(write, sale);
  await publishWithheld(write, thread);
}

export async function publishWithheld(write: Write, thread: ThreadRow) {
  changedForBoth(write, thread);
  const published = await write.db
    .updateTable('reviews')
    .set({ withheld: 0 })
    .where('subject_id', '=', thread.buyer_id)
    .where('conversation_id', '=', thread.id)
    .where('withheld', '=', 1)
    .returningAll()
    .execute();
  for (const review of published) await tellSubject(write, review);
}

/** Only between the two people of a completed sale, once each. */
export async function addReview(
  write: Write,
  authorId: string,
  review: NewReview,
): Promise<string> {
  const { db } = write;
  const { thread, sale } = await lockedSale(write, authorId, review.conversationId);
  const isBuyer = authorId === thread.buyer_id;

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
    author_role: isBuyer ? 'buyer' : 'seller',
    listing_title: sale.title,
    rating: review.rating,
    text: review.text,
    reply: null,
    withheld: flag(!isBuyer && !sale.confirmed),
    created_at: write.now,
  };
  await db.insertInto('reviews').values(row).execute();
  if (!row.withheld) await tellSubject(write, row);
  // Whoever reviews a purchase says that they made it.
  if (isBuyer) await confirmSale(write, authorId, thread.id);
  return row.id;
}

async function tellSubject(write: Write, row: ReviewRow) {
  const author = await getUser(write.db, row.author_id);
  await notify(write, row.subject_id, {
    type: 'review_received',
    senderId: author.id,
    values: { sender: displayName(author), rating: row.rating, title: row.listing_title },
    conversationId: row.conversation_id,
    link: `/sellers/${row.subject_id}?tab=reviews`,
  });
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
  const written = db.selectFrom('reviews').selectAll().where('author_id', '=', userId);
  const received = shownReviews(db).selectAll().where('subject_id', '=', userId);
  return {
    reviewsWritten: await reviewsOf(db, await written.execute()),
    reviewsReceived: await reviewsOf(db, await received.execute()),
  };
}

/** The stars that a deleted user gave still count for the other person. Their words go. */
export async function eraseSomeReviews({ db }: Write, userId: string) {
  const some = db.selectFrom('reviews').select('id').limit(ROWS_PER_BATCH);
  const { numDeletedRows } = await db
    .deleteFrom('reviews')
    .where('id', 'in', some.where('subject_id', '=', userId))
    .executeTakeFirstOrThrow();
  const { numUpdatedRows } = await db
    .updateTable('reviews')
    .set({ text: '' })
    .where('id', 'in', some.where('author_id', '=', userId).where('text', '!=', ''))
    .executeTakeFirstOrThrow();
  return numDeletedRows + numUpdatedRows >= ROWS_PER_BATCH ? 'more' : undefined;
}
