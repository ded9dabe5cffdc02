import { listingSchema } from '#domain/listings/listing.ts';
import { idParams } from '#domain/validation/fields.ts';
import type { Actor } from '../auth/caller.ts';
import type { Feature } from '../feature.ts';
import { answers } from '../http/api.ts';
import { changeStatus } from '../listings/change-status.ts';
import { isRenewable, listingOf, visibleListing } from '../listings/listing-rows.ts';
import { lockListing, updateListing } from '../listings/save-listing.ts';
import { Refusal } from '../refusal.ts';
import type { Write } from '../sync/write.ts';
import { writeOnce } from '../sync/write-once.ts';
import { expireListings } from './expire-listings.ts';

/** Too early, it changes nothing: two devices may both have asked. */
async function renewListing(write: Write, actor: Actor, id: string) {
  await lockListing(write, id);
  const row = await visibleListing(write.db, id, actor);
  if (row.owner_id !== actor.id) throw new Refusal(403, 'not_your_listing');
  if (row.status === 'deactivated') return changeStatus(write, actor, id, { status: 'approved' });
  if (row.status !== 'approved') throw new Refusal(409, 'bad_transition');
  const isDue = isRenewable(row, write.context.now());
  return isDue ? updateListing(write, row, { published_at: write.now }) : row;
}

export const feature: Feature = {
  routes(api, context) {
    api.post(
      '/listings/:id/renew',
      {
        config: { access: 'outbox' },
        schema: {
          summary: 'Give an ad that has expired, or is in its last week, another 60 days',
          params: idParams,
          response: answers(listingSchema),
        },
      },
      (request) =>
        writeOnce(context, request, async (write, caller) => ({
          data: await listingOf(write.db, await renewListing(write, caller, request.params.id)),
        })),
    );
  },
  jobs: [expireListings],
};
