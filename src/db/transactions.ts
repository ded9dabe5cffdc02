import { deviceError } from '#domain/sync/sync-error.ts';
import { CURRENT, type DeviceDatabase } from './database.ts';

/** The device's database as one user sees it. */
export interface Replica {
  db: DeviceDatabase;
  userId: string;
}

const DROPPED_CONNECTION = [
  'DatabaseClosedError',
  'InvalidStateError',
  'UnknownError',
  'OpenFailedError',
];
const REOPEN_ATTEMPTS = 2;

/** Dexie wraps some errors, and keeps the browser's own as `inner`. */
export function isErrorNamed(error: unknown, names: readonly string[]): boolean {
  if (typeof error !== 'object' || error === null) return false;
  if ('name' in error && names.includes(String(error.name))) return true;
  return 'inner' in error && isErrorNamed(error.inner, names);
}

/**
 * iOS drops connections in the background, sometimes without a word: reopen and run it again.
 * A loop in `work` may await only what reads or writes a table. After a hundred other awaits in a
 * row, Dexie loses the transaction.
 */
export async function transact<T>(
  db: DeviceDatabase,
  mode: 'r' | 'rw',
  work: () => Promise<T>,
): Promise<T> {
  for (let attempt = 0; ; attempt++) {
    const connection = db.backendDB();
    try {
      return await db.transaction(mode, db.tables, async () => await work());
    } catch (error) {
      if (!isErrorNamed(error, [...DROPPED_CONNECTION, 'MissingAPIError'])) throw error;
      if (attempt === REOPEN_ATTEMPTS) throw deviceError('storage_unavailable', error);
      // Another transaction may have reopened it already.
      if (db.backendDB() === connection) db.close({ disableAutoOpen: false });
    }
  }
}

async function owns({ db, userId }: Replica): Promise<boolean> {
  const owner = await db.owner.get(CURRENT);
  return owner?.userId === userId && !owner.hidden;
}

/** Gives undefined unless the copy on this device is this user's. */
export function readAs<T>(replica: Replica, work: () => Promise<T>): Promise<T | undefined> {
  // One after the other: Dexie can lose its transaction among async functions that run side by side.
  return transact(replica.db, 'r', async () => ((await owns(replica)) ? work() : undefined));
}

/** Runs nothing for another user, so that an answer that arrives after a logout leaves no trace. */
export function writeAs<T>(replica: Replica, work: () => Promise<T>): Promise<T | undefined> {
  return transact(replica.db, 'rw', async () => ((await owns(replica)) ? work() : undefined));
}
