import { MINUTE_MS } from '#domain/timing.ts';
import { displayName } from '#domain/users/display-name.ts';
import { blockedWith } from '#server/modules/identity/relations/blocked-with.ts';
import { relationsTo } from '#server/modules/identity/relations/relations.ts';
import { getUser } from '#server/modules/identity/users/user-rows.ts';
import type { ListingChange } from '#server/modules/listings/hooks.ts';
import { findListing, isSearchable } from '#server/modules/listings/listing-rows.ts';
import { inBatches, PEOPLE_PER_BATCH } from '#server/modules/notifications/in-batches.ts';
import { notify } from '#server/modules/notifications/notify.ts';
import type { Write } from '#server/platform/feed/write.ts';
import { enqueue, type Job } from '#server/platform/jobs/job.ts';
import { takeNews } from './saved/announced.ts';

/** A shop that posts many ads in a row alerts its followers once. */
const GATHER_MS = MINUTE_MS;

const followersOf = (write: Write, sellerId: string) =>
  relationsTo(write.db, sellerId).where('kind', '=', 'follow');

export const tellFollowers: Job<{ listingId: string }> = {
  type: 'tell-followers',
  run: (context, { listingId }) =>
    inBatches(context, async (write, afterUserId) => {
      const listing = await findListing(write.db, listingId);
      if (!listing || !isSearchable(listing)) return;
      const seller = await getUser(write.db, listing.owner_id);
      const values = { sender: displayName(seller), title: listing.title };
      const blocked = await blockedWith(write.db, seller.id);
      const followers = await followersOf(write, seller.id)
        .where('user_id', '>', afterUserId)
        .orderBy('user_id')
        .limit(PEOPLE_PER_BATCH)
        .execute();
      for (const { user_id } of followers) {
        if (blocked.has(user_id)) continue;
        const type = 'followed_seller';
        const news = await takeNews(write, { userId: user_id, type, ads: [listing] });
        if (news.length > 0)
          await notify(write, user_id, { type, values, listingId, senderId: seller.id });
      }
      return followers.at(-1)?.user_id;
    }),
};

export async function noteNewAd(write: Write, { before, after }: ListingChange): Promise<void> {
  if (before?.published_at || !isSearchable(after)) return;
  if (!(await followersOf(write, after.owner_id).limit(1).executeTakeFirst())) return;
  const options = { delayMs: GATHER_MS, mergeKey: after.owner_id };
  await enqueue(write, tellFollowers, { listingId: after.id }, options);
}
