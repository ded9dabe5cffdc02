import { type Photo, photoUrl } from '#domain/photos/photo.ts';
import type { Write } from '#server/platform/feed/write.ts';
import { Refusal } from '#server/platform/refusal.ts';

export interface PhotoRow {
  id: string;
  owner_id: string;
  width: number;
  height: number;
  color: string;
  /** A perceptual hash, by which moderation knows a photo that another account has used. */
  fingerprint: string;
  created_at: string;
}

export type PhotoUser = `${'listing' | 'message' | 'avatar' | 'shop' | 'import'}:${string}`;

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    photos: PhotoRow;
    photo_uses: { used_by: PhotoUser; photo_id: string };
  }
}

export function photoOf({ id, width, height, color }: PhotoRow): Photo {
  return { id, url: photoUrl(id), width, height, color };
}

/** Makes these, in this order, the photos of an ad, a message or an avatar. All must be the owner's. */
export async function attachPhotos(
  { db }: Write,
  ownerId: string,
  usedBy: PhotoUser,
  photoIds: string[],
): Promise<Photo[]> {
  await db.deleteFrom('photo_uses').where('used_by', '=', usedBy).execute();
  const ids = [...new Set(photoIds)];
  if (ids.length === 0) return [];
  const owned = db.selectFrom('photos').selectAll().where('owner_id', '=', ownerId);
  const rows = await owned.where('id', 'in', ids).execute();
  if (rows.length < ids.length) {
    throw new Refusal(400, 'unknown_photo', { fields: { photos: { code: 'unknown_photo' } } });
  }
  await db
    .insertInto('photo_uses')
    .values(ids.map((id) => ({ used_by: usedBy, photo_id: id })))
    .execute();
  return rows.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id)).map(photoOf);
}
