import type { Photo } from '#domain/photos/photo.ts';
import { MINUTE_MS } from '#domain/timing.ts';
import { checkEditAhead, editListing } from '#server/modules/listings/edit-listing.ts';
import { findListing, type ListingRow } from '#server/modules/listings/listing-rows.ts';
import { lockListing } from '#server/modules/listings/save-listing.ts';
import type { Context } from '#server/platform/context.ts';
import { transact, type Write } from '#server/platform/feed/write.ts';
import { enqueue, type Job } from '#server/platform/jobs/job.ts';
import { fetchPhoto } from './fetch-photo.ts';
import { HostUnavailable } from './host-pacing.ts';
import { importedPhotoId, isAboutPhoto, makePhoto } from './imported-photo.ts';

/** Each wait is twice the last, so these tries span 17 hours. */
const MAX_TRIES = 10;
const FIRST_WAIT_MS = MINUTE_MS;

/** A place among an ad's photos: the photo that is there, and the address of one that is awaited. */
export interface PhotoSlot {
  id?: string;
  address?: string;
}
export type LatePhotos = PhotoSlot[];

interface Retry {
  listingId: string;
  slots: LatePhotos;
  /** The ad's photos when the job was queued. If its seller has changed them since, theirs stay. */
  expected: string[];
  trusted: boolean;
  tries: number;
}

export const idsIn = (slots: PhotoSlot[]) => [...new Set(slots.flatMap(({ id }) => id ?? []))];

const photoIdsOf = (row: ListingRow) => (JSON.parse(row.photos) as Photo[]).map(({ id }) => id);

function isAsLeft(row: ListingRow | undefined, { expected }: Retry): row is ListingRow {
  if (!row || row.status === 'deleted' || row.hidden) return false;
  return String(photoIdsOf(row)) === String(expected);
}

async function tried(context: Context, ownerId: string, slot: PhotoSlot): Promise<PhotoSlot> {
  const { address } = slot;
  if (!address) return slot;
  const id = importedPhotoId(context, ownerId, address);
  try {
    await makePhoto(context, ownerId, id, () => fetchPhoto(context, ownerId, address));
    return { id };
  } catch (error) {
    if (error instanceof HostUnavailable) return slot;
    if (isAboutPhoto(error)) return { id: slot.id };
    throw error;
  }
}

function queue(write: Write, retry: Retry) {
  return enqueue(write, retryPhotosJob, retry, { delayMs: FIRST_WAIT_MS * 2 ** retry.tries });
}

export const retryPhotosJob: Job<Retry> = {
  type: 'retry-stock-photos',
  async run(context, retry) {
    const { listingId, trusted } = retry;
    const seen = await findListing(context.db, listingId);
    if (!isAsLeft(seen, retry)) return;
    const slots: PhotoSlot[] = [];
    for (const slot of retry.slots) slots.push(await tried(context, seen.owner_id, slot));
    const hasNew = slots.some(({ id }, at) => id !== retry.slots[at]?.id);
    const edit = { photos: idsIn(slots) };
    const checked =
      hasNew && !trusted
        ? await checkEditAhead(context, seen.owner_id, listingId, edit)
        : undefined;

    await transact(context, async (write) => {
      await lockListing(write, listingId);
      let row = await findListing(write.db, listingId);
      if (!isAsLeft(row, retry)) return;
      const owner = { id: row.owner_id, role: 'user' } as const;
      const verdict = trusted ? { version: row.version, holds: [] } : checked;
      if (hasNew) row = await editListing(write, owner, listingId, edit, verdict);
      const tries = retry.tries + 1;
      if (tries < MAX_TRIES && slots.some(({ address }) => address))
        await queue(write, { ...retry, slots, expected: photoIdsOf(row), tries });
    });
  },
};

/** Call it after the ad is written, in the same transaction. Only a `trusted` edit goes past moderation. */
export async function retryPhotosLater(
  write: Write,
  listingId: string,
  slots: LatePhotos,
  { trusted }: { trusted: boolean },
): Promise<void> {
  const row = await findListing(write.db, listingId);
  if (row) await queue(write, { listingId, slots, expected: photoIdsOf(row), trusted, tries: 0 });
}
