import { entriesOf, isSilent } from '../outbox.ts';
import { type Draft, fileOf } from '../rows.ts';
import { type Replica, readAs } from '../transactions.ts';

/** What the user did that waits, is being sent or has failed, oldest first. */
export function outbox(replica: Replica) {
  return readAs(replica, async () =>
    (await entriesOf(replica)).filter(
      (entry) => !isSilent(entry) && entry.delivery.state !== 'acknowledged',
    ),
  );
}

/** Null if there is none. The value is whatever its screen saved, perhaps in an older version. */
export function draft<Value>(replica: Replica, key: string) {
  const { db, userId } = replica;
  return readAs(
    replica,
    async () => ((await db.drafts.get([userId, key])) ?? null) as Draft<Value> | null,
  );
}

export function drafts<Value>(replica: Replica, prefix: string) {
  const { db, userId } = replica;
  return readAs(replica, async () => {
    const all = await db.drafts.where({ userId }).toArray();
    return all.filter(({ key }) => key.startsWith(prefix)) as Draft<Value>[];
  });
}

/** How much exists only on this device. */
export async function unsentWork(replica: Replica) {
  const [entries, kept] = await Promise.all([outbox(replica), drafts(replica, '')]);
  return { entries: entries?.length ?? 0, drafts: kept?.length ?? 0 };
}

/**
 * Null unless the photo was added on this device and is still held. One that the browser could
 * not decode, such as HEIC in Chrome, has no preview until the server has converted it.
 */
export function localPhoto(replica: Replica, id: string) {
  return readAs(replica, async () => {
    const photo = await replica.db.photos.get(id);
    if (photo?.userId !== replica.userId) return null;
    if (photo.width > 0) return fileOf(photo);
    return photo.uploaded ? null : ('no-preview' as const);
  });
}
