import { useLiveQuery } from 'dexie-react-hooks';
import { useState } from 'react';
import { deviceError } from '#domain/sync/sync-error.ts';
import { deviceDatabase } from '#src/db/database.ts';
import type { Replica } from '#src/db/transactions.ts';
import { createPacer } from './pacer.ts';
import { useSession } from './session/use-session.ts';

/** Stands in for a query whose result is not needed for now. */
export const readNothing = async () => undefined;

/**
 * A live query of src/db/queries for the signed-in user; undefined until it has run. When its
 * arguments change, the last result stays until the next is ready. It imports Dexie, so public
 * pages use `useDeviceQuery` instead.
 */
export function useReplica<Args extends unknown[], Result>(
  query: (replica: Replica, ...args: Args) => Promise<Result>,
  ...args: Args
): Result | undefined {
  const userId = useSession().user?.id;
  const [found, setFound] = useState<{ userId: string; result: Result }>();
  const [pace] = useState(() => createPacer<typeof found>(setFound));
  const read = async () =>
    userId ? { userId, result: await query({ db: deviceDatabase(), userId }, ...args) } : undefined;
  useLiveQuery(async () => await pace(read), [query, userId, JSON.stringify(args)]);
  // Without IndexedDB, Dexie neither runs a live query nor fails it.
  if (!globalThis.indexedDB) throw deviceError('storage_unavailable');
  return found?.userId === userId ? found?.result : undefined;
}
