import { listingSchema } from '#domain/listings/listing.ts';
import { idParams } from '#domain/validation/fields.ts';
import type { Context } from '#server/platform/context.ts';
import type { Write } from '#server/platform/feed/write.ts';
import { writeOnce } from '#server/platform/feed/write-once.ts';
import type { Api } from '#server/platform/http/api.ts';
import { answers } from '#server/platform/http/api.ts';
import type { Actor } from '#server/platform/http/caller.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { changeStatus } from '../change-status.ts';
import { applyEvent } from '../life/apply-event.ts';
import { listingOf, visibleListing } from '../listing-rows.ts';
import { lockListing } from '../save-listing.ts';

/** Too early, it changes nothing: two devices may both have asked. */
async function renewListing(write: Write, actor: Actor, id: string) {
  await lockListing(write, id);
  const row = await visibleListing(write.db, id, actor);
  if (row.owner_id !== actor.id) throw new Refusal(403, 'not_your_listing');
  if (row.status === 'deactivated') return changeStatus(write, actor, id, { status: 'approved' });
  return applyEvent(write, row, { type: 'renew' });
}

export function renewalRoutes(api: Api, context: Context) {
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
        data: await listingOf(
          write.db,
          await renewListing(write, caller, request.params.id),
          caller.id,
        ),
      })),
  );
}
