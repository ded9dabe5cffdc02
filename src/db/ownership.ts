import { type Entity, LIST_PATHS } from '#domain/sync/changes.ts';
import { CURRENT, type DeviceDatabase } from './database.ts';
import { type Replica, transact } from './transactions.ts';
import { dropVoices } from './voices.ts';

const COPIED = [...(Object.keys(LIST_PATHS) as Entity[]), 'profile', 'message'] as const;

/** Inside a transaction: forgets all that the server can give again. */
export async function clearCopy(db: DeviceDatabase): Promise<void> {
  const tables = [...COPIED, 'cursor', 'ahead', 'unloadedThreads'] as const;
  await Promise.all(tables.map((name) => db[name].clear()));
}

async function release(db: DeviceDatabase): Promise<void> {
  await clearCopy(db);
  await dropVoices(db, { keep: 0 });
  await Promise.all([db.owner.clear(), db.answers.clear(), db.seenListings.clear()]);
}

/** Makes the copy this user's. Another user's copy goes; their outbox and drafts wait for them. */
export function claim({ db, userId }: Replica, remembered: boolean): Promise<void> {
  return transact(db, 'rw', async () => {
    const owner = await db.owner.get(CURRENT);
    const same = owner?.userId === userId;
    if (same && !owner.hidden && owner.remembered === remembered) return;
    if (owner && !same) await release(db);
    // The login has replaced the device cookie, by which the old session could be ended.
    await db.owedLogout.clear();
    await db.owner.put(
      { userId, remembered, hidden: false, loaded: same && owner.loaded },
      CURRENT,
    );
  });
}

/** Whose data the device shows. A service worker learns here who is signed in. */
export async function currentUserId(db: DeviceDatabase): Promise<string | undefined> {
  const owner = await transact(db, 'r', () => db.owner.get(CURRENT));
  return owner && !owner.hidden ? owner.userId : undefined;
}

/** Nobody is signed in: a remembered user's copy is hidden, and anyone else's is wiped. */
export function leaveSignedOut(db: DeviceDatabase): Promise<void> {
  return transact(db, 'rw', async () => {
    const owner = await db.owner.get(CURRENT);
    if (!owner) return;
    if (!owner.remembered) await release(db);
    else if (!owner.hidden) await db.owner.put({ ...owner, hidden: true }, CURRENT);
  });
}

/** Logout: nothing of the user stays, not even what was unsent. */
export function wipeUser({ db, userId }: Replica): Promise<void> {
  return transact(db, 'rw', async () => {
    if ((await db.owner.get(CURRENT))?.userId === userId) await release(db);
    for (const table of [db.outbox, db.drafts, db.photos, db.voices])
      await table.where({ userId }).delete();
  });
}
