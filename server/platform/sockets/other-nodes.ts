import type { Pool, PoolClient } from 'pg';

export const HEARTBEAT_MS = 2500;
/** Longer than the 5 s between the heartbeats of a node of the first release. */
const SILENCE_MS = 3 * HEARTBEAT_MS;

/**
 * A node announces itself as it starts, and then at every heartbeat. So one that has listened for
 * a while, and heard only itself, is alone.
 */
export function watchForOtherNodes(pool: Pool) {
  const ownProcesses = new Set<number>();
  let listener: PoolClient | undefined;
  let silentSince = 0;

  pool.on('connect', (client) => {
    const { processID } = client as PoolClient & { processID: number };
    ownProcesses.add(processID);
    client.on('notification', ({ processId }) => {
      if (listener !== client || !ownProcesses.has(processId)) silentSince = performance.now();
      listener = client;
    });
    client.once('end', () => {
      ownProcesses.delete(processID);
      if (listener === client) listener = undefined;
    });
  });

  return () => listener !== undefined && performance.now() - silentSince > SILENCE_MS;
}
