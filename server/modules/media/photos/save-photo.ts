import type { Photo } from '#domain/photos/photo.ts';
import type { Context } from '#server/platform/context.ts';
import { transact } from '#server/platform/feed/write.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { fileStoreOf } from '#server/platform/storage/file-store-of.ts';
import { photoKey, removePhotoFiles } from './photo-files.ts';
import { type PhotoRow, photoOf } from './photo-rows.ts';
import type { RenderedPhoto } from './render-sizes.ts';

async function earlierUpload({ db }: Context, ownerId: string, id: string) {
  const row = await db.selectFrom('photos').selectAll().where('id', '=', id).executeTakeFirst();
  if (row && row.owner_id !== ownerId) throw new Refusal(409, 'id_taken');
  return row && photoOf(row);
}

/** A repeat of an id gets the first photo, whose files never change. */
export async function savePhoto(
  context: Context,
  ownerId: string,
  id: string,
  render: () => Promise<RenderedPhoto>,
): Promise<Photo> {
  const first = await earlierUpload(context, ownerId, id);
  if (first) return first;
  const { files, hash, ...picture } = await render();
  // The first upload may have finished while this one waited for its turn.
  const overtaking = await earlierUpload(context, ownerId, id);
  if (overtaking) return overtaking;

  // Files before the row, so that no row ever names a photo that cannot be served.
  const store = fileStoreOf(context.settings);
  const puts = await Promise.allSettled(
    [...files].map(([file, bytes]) => store.put(photoKey(id, file), bytes)),
  );
  const failed = puts.find((put) => put.status === 'rejected');
  if (failed) {
    const isPartial = puts.some((put) => put.status === 'fulfilled');
    if (isPartial && !(await earlierUpload(context, ownerId, id)))
      await removePhotoFiles(store, id);
    throw failed.reason;
  }

  // A plain picture has no hash; its id stands in, and matches no other photo.
  const row: PhotoRow = {
    id,
    owner_id: ownerId,
    ...picture,
    fingerprint: hash ?? id,
    created_at: context.now().toISOString(),
  };
  await transact(context, ({ db }) =>
    db
      .insertInto('photos')
      .values(row)
      .onConflict((conflict) => conflict.doNothing())
      .execute(),
  );
  return photoOf(row);
}
