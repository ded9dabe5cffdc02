import type { AdEvent } from '#domain/listings/ad-life.ts';
import { isOnlyStaff } from '#server/modules/identity/users/last-admin.ts';
import type { Write } from '#server/platform/feed/write.ts';
import type { Actor } from '#server/platform/http/caller.ts';
import { invalidInput, Refusal } from '#server/platform/refusal.ts';
import type { ListingRow } from '../listing-rows.ts';
import { applyEvent } from './apply-event.ts';

/** A decision that names the version that it was made on does not apply to a later one. */
export function checkVersion(ad: ListingRow, version: number | undefined): void {
  if (version !== undefined && version !== ad.version) throw new Refusal(409, 'listing_changed');
}

/** Sends a moderator's event. Their own ads are for a colleague to judge, if they have one. */
export async function moderate(
  write: Write,
  moderator: Actor,
  ad: ListingRow,
  event: AdEvent,
  { inBulk = false } = {},
) {
  if (ad.owner_id === moderator.id && !(await isOnlyStaff(write.db, moderator.id))) {
    throw new Refusal(403, 'own_ad');
  }
  if (event.type === 'reject' && !event.reason)
    throw invalidInput({ reason: { code: 'required' } });
  return applyEvent(write, ad, event, { moderator, inBulk });
}
