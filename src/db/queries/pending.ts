import { type Photo, photoUrl } from '#domain/photos/photo.ts';
import type { ActionType } from '#domain/sync/actions.ts';
import { entriesOfType } from '../outbox.ts';
import type { Replica } from '../transactions.ts';

const PLACEHOLDER = { width: 800, height: 600, color: '#d9d2c5' };

/** The entries of these types that screens show as done already: all but the failed ones. */
export async function pending<T extends ActionType>(replica: Replica, ...types: T[]) {
  const entries = await entriesOfType(replica, ...types);
  return entries.filter(({ delivery }) => delivery.state !== 'failed');
}

/** A photo named in the outbox, with the address that it will have once it is uploaded. */
export async function pendingPhoto({ db }: Replica, id: string): Promise<Photo> {
  const local = await db.photos.get(id);
  const size = local?.width ? { width: local.width, height: local.height } : {};
  return { id, url: photoUrl(id), ...PLACEHOLDER, ...size };
}

export function newestFirst<T extends { createdAt: string }>(items: Iterable<T>): T[] {
  return [...items].sort((a, b) => b.createdAt.localeCompare(a.createdAt));
}
