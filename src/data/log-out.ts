import type { Failure } from '#domain/sync/sync-error.ts';
import { createStore } from '#src/ui/store.ts';
import { showFailure } from './show-failure.ts';
import { sync } from './sync.ts';

/** How many unsent things the user is being warned of; 0 when the warning is closed. */
export const logOutWarning = createStore(0);

function noneWithoutStorage(error: Failure): number {
  if (error.code !== 'storage_unavailable') throw error;
  return 0;
}

/** Logs out, after a warning if that would lose unsent work. */
export async function logOut({ confirmed = false } = {}): Promise<void> {
  try {
    const unsent = confirmed ? 0 : await sync.countUnsent().catch(noneWithoutStorage);
    logOutWarning.set(unsent);
    if (unsent === 0) await sync.logout();
  } catch (error) {
    showFailure(error);
  }
}
