import { setImmediate as letOthersRun } from 'node:timers/promises';
import { LISTING_LIFETIME_MS, RENEWAL_OPENS_MS } from '#domain/listings/renewal.ts';
import { stockPath } from '#domain/listings/stock-view.ts';
import { HOUR_MS } from '#domain/timing.ts';
import { summarise } from '#server/modules/notifications/summarise.ts';
import { type Context, timeIn } from '#server/platform/context.ts';
import type { Db } from '#server/platform/database/store.ts';
import { transact, type Write } from '#server/platform/feed/write.ts';
import type { Job } from '#server/platform/jobs/job.ts';
import { applyEvent } from '../life/apply-event.ts';
import type { ListingRow } from '../listing-rows.ts';
import { lockListing } from '../save-listing.ts';

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    /** The life of each ad for which its owner was last reminded. */
    expiry_reminders: { listing_id: string; published_at: string };
  }
}

const BATCH_SIZE = 200;

function liveSinceBefore(db: Db, time: string) {
  return db
    .selectFrom('listings')
    .selectAll()
    .where('status', '=', 'approved')
    .where('published_at', '<=', time);
}

function notReminded(db: Db, time: string) {
  return liveSinceBefore(db, time).where(({ not, exists, selectFrom }) =>
    not(
      exists(
        selectFrom('expiry_reminders as sent')
          .select('sent.listing_id')
          .whereRef('sent.listing_id', '=', 'listings.id')
          .whereRef('sent.published_at', '=', 'listings.published_at'),
      ),
    ),
  );
}

/** `step` must take the ad out of `due`. Each is checked again under its lock: it may be renewed. */
async function forEachDue(
  context: Context,
  due: (db: Db) => ReturnType<typeof liveSinceBefore>,
  step: (write: Write, listing: ListingRow) => Promise<void>,
) {
  for (;;) {
    const batch = await due(context.db).orderBy('published_at').limit(BATCH_SIZE).execute();
    if (batch.length === 0) return;
    for (const { id } of batch) {
      await transact(context, async (write) => {
        await lockListing(write, id);
        const listing = await due(write.db).where('id', '=', id).executeTakeFirst();
        if (listing) await step(write, listing);
      });
      await letOthersRun();
    }
  }
}

async function expire(write: Write, listing: ListingRow) {
  await applyEvent(write, listing, { type: 'expire' }, { inBulk: true });
}

async function remind(write: Write, { id, owner_id, title, published_at }: ListingRow) {
  const sent = { listing_id: id, published_at: published_at ?? write.now };
  await write.db
    .insertInto('expiry_reminders')
    .values(sent)
    .onConflict((conflict) => conflict.column('listing_id').doUpdateSet(sent))
    .execute();
  const link = stockPath({ show: 'expiring' });
  const about = { values: { title }, listingId: id, link, lists: [link] };
  await summarise(write, owner_id, { type: 'listing_expiring', topic: 'expiry', ...about });
}

export const expireListings: Job = {
  type: 'expire-listings',
  everyMs: HOUR_MS,
  async run(context) {
    const expiredBy = timeIn(context, -LISTING_LIFETIME_MS);
    const expiringBy = timeIn(context, RENEWAL_OPENS_MS - LISTING_LIFETIME_MS);
    await forEachDue(context, (db) => liveSinceBefore(db, expiredBy), expire);
    await forEachDue(context, (db) => notReminded(db, expiringBy), remind);
  },
};
