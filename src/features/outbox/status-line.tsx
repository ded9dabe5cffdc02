import { lazyPart } from '#src/ui/lazy-part.tsx';

/** One calm line on the connection and on what waits. It shows nothing while all is well. */
export const StatusLine = lazyPart(
  () => import('./sync-status.tsx').then((module) => module.SyncStatus),
  ['outbox'],
);
