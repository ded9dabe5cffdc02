import { useSyncExternalStore } from 'react';
import type { IssuedBatch } from '#domain/credit/credit.ts';
import { useSession } from '#src/data/session/use-session.ts';
import { createStore } from '#src/ui/store.ts';

const kept = createStore<{ adminId?: string; batch?: IssuedBatch }>({});

/** New codes cannot be read again, so they outlast a look at another page, in memory only. */
export function useIssuedBatch() {
  const userId = useSession().user?.id;
  const { adminId, batch } = useSyncExternalStore(kept.subscribe, kept.get, kept.get);
  const issued = adminId === userId ? batch : undefined;
  const setIssued = (batch?: IssuedBatch) => kept.set({ adminId: userId, batch });
  return { issued, setIssued };
}
