import { createHmac } from 'node:crypto';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { photoReaderOf } from '#server/modules/media/photos/read-photo.ts';
import { savePhoto } from '#server/modules/media/photos/save-photo.ts';
import type { Context } from '#server/platform/context.ts';
import type { Db } from '#server/platform/database/store.ts';
import { Refusal } from '#server/platform/refusal.ts';

/**
 * An imported photo is named after its owner and its digest or address. So one that is unchanged is
 * found by its id, and is neither fetched nor processed again. The site's key is part of the name,
 * so that nobody can work out another shop's id and take it first.
 */
export function importedPhotoId(context: Context, ownerId: string, origin: string): string {
  const hmac = createHmac('sha256', context.signingKey).update(`photo ${ownerId} ${origin}`);
  return BigInt(`0x${hmac.digest('hex')}`)
    .toString(32)
    .slice(-20);
}

export async function hasPhoto(db: Db, ownerId: string, id: string): Promise<boolean> {
  const owned = db.selectFrom('photos').select('id').where('owner_id', '=', ownerId);
  return Boolean(await owned.where('id', '=', id).executeTakeFirst());
}

/** Makes the photo from the bytes that `load` gives, unless it exists. */
export async function makePhoto(
  context: Context,
  ownerId: string,
  id: string,
  load: () => Promise<Buffer>,
): Promise<void> {
  await savePhoto(context, ownerId, id, async () => {
    const bytes = await load();
    const folder = await mkdtemp(join(tmpdir(), 'joutia-photo-'));
    try {
      await writeFile(join(folder, 'file'), bytes);
      return await photoReaderOf(context)(join(folder, 'file'));
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  });
}

/** Whether the photo is at fault. A full disk or a store that is down is the site's own trouble. */
export function isAboutPhoto(error: unknown): error is Refusal {
  return error instanceof Refusal && error.status < 500;
}
