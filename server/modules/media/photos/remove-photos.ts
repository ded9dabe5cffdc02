import { setImmediate as letOthersRun } from 'node:timers/promises';
import { DAY_MS } from '#domain/timing.ts';
import { timeIn } from '#server/platform/context.ts';
import type { Db } from '#server/platform/database/store.ts';
import { transact, type Write } from '#server/platform/feed/write.ts';
import { enqueue, type Job } from '#server/platform/jobs/job.ts';
import { fileStoreOf } from '#server/platform/storage/file-store-of.ts';
import { removePhotoFiles } from './photo-files.ts';
import type { PhotoUser } from './photo-rows.ts';

/** An outbox may upload a photo and then stay offline for days before it sends the ad. */
const UNUSED_PHOTO_MS = 14 * DAY_MS;
const PHOTOS_PER_STEP = 500;
const PHOTOS_PER_ERASURE = 50;

/** Queued with the deletion of a photo's row, so that a crash between the two leaves no files. */
export const removeFilesJob: Job<string> = {
  type: 'remove-photo-files',
  run: ({ settings }, id) => removePhotoFiles(fileStoreOf(settings), id),
};

function deleteUnused(db: Db, ids: string[]) {
  const uses = db.selectFrom('photo_uses').select('photo_id').where('photo_id', 'in', ids);
  return db.deleteFrom('photos').where('id', 'in', ids).where('id', 'not in', uses).returning('id');
}

async function queueFiles(write: Write, deleted: { id: string }[]): Promise<void> {
  for (const { id } of deleted) await enqueue(write, removeFilesJob, id);
}

/** Removes the photos that no ad, message or profile shows. */
export const sweepPhotosJob: Job = {
  type: 'sweep-photos',
  everyMs: DAY_MS,
  async run(context) {
    const before = timeIn(context, -UNUSED_PHOTO_MS);
    const photos = context.db
      .selectFrom('photos')
      .select('id')
      .orderBy('id')
      .limit(PHOTOS_PER_STEP);
    for (let last: string | undefined = ''; last !== undefined; await letOthersRun()) {
      const rows: { id: string }[] = await photos.where('id', '>', last).execute();
      const ids = rows.map(({ id }) => id);
      last = ids.at(-1);
      if (last)
        await transact(context, async (write) =>
          queueFiles(
            write,
            await deleteUnused(write.db, ids).where('created_at', '<', before).execute(),
          ),
        );
    }
  },
};

/** Removes the photos of something that was deleted, unless something else shows them too. */
export async function releasePhotos(write: Write, usedBy: PhotoUser): Promise<void> {
  const uses = write.db.deleteFrom('photo_uses').where('used_by', '=', usedBy);
  const ids = (await uses.returning('photo_id').execute()).map(({ photo_id }) => photo_id);
  if (ids.length > 0) await queueFiles(write, await deleteUnused(write.db, ids).execute());
}

/** Removes a batch of a user's photos, shown or not. */
export async function eraseSomePhotosOf(write: Write, userId: string) {
  const { db } = write;
  const some = db
    .selectFrom('photos')
    .select('id')
    .where('owner_id', '=', userId)
    .limit(PHOTOS_PER_ERASURE);
  const deleted = await db.deleteFrom('photos').where('id', 'in', some).returning('id').execute();
  await queueFiles(write, deleted);
  return deleted.length === PHOTOS_PER_ERASURE ? 'more' : undefined;
}
