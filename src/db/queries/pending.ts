import { type Photo, photoUrl } from '#domain/photos/photo.ts';
import { type ActionType, dispatchOf } from '#domain/sync/actions.ts';
import { entriesOfType } from '../outbox.ts';
import type { OutboxEntry } from '../rows.ts';
import type { Replica } from '../transactions.ts';

const PLACEHOLDER = { width: 800, height: 600, color: '#d9d2c5' };

/** The entries of these types that screens show as done already: all but the failed ones. */
export async function pending<T extends ActionType>(replica: Replica, ...types: T[]) {
  const entries = await entriesOfType(replica, ...types);
  return entries.filter(({ delivery }) => delivery.state !== 'failed');
}

export type PhotoOf = (id: string) => Photo;

/** The photos that these entries name, each with the address that it will have once it is uploaded. */
export async function unsentPhotos({ db }: Replica, entries: OutboxEntry[]): Promise<PhotoOf> {
  const sizes = new Map<string, Pick<Photo, 'width' | 'height'>>();
  for (const id of new Set(entries.flatMap((entry) => dispatchOf(entry).photos ?? []))) {
    const local = await db.photos.get(id);
    if (local?.width) sizes.set(id, { width: local.width, height: local.height });
  }
  return (id) => ({ id, url: photoUrl(id), ...PLACEHOLDER, ...sizes.get(id) });
}

export function newestFirst<T extends { createdAt: string }>(items: Iterable<T>): T[] {
  return [...items].sort((a, b) => b.createdAt.localeCompare(a.createdAt));
}
