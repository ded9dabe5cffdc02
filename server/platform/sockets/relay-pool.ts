import type { ClientBase, PoolClient } from 'pg';
import type { Logger } from 'pino';
import { createPool } from '../database/postgres-store.ts';

/** Every node sends one this often, and hears its own too. */
export const HEARTBEAT_MS = 2500;
/** Longer than the 5 s between the heartbeats of a node of the first release. */
const SILENCE_MS = 3 * HEARTBEAT_MS;

/** The connections by which nodes relay events, and what can be told from listening to them. */
export function openRelayPool(databaseUrl: string, log: Logger) {
  const ownProcesses = new Set<number>();
  const held = new Set<PoolClient>();
  let listener: PoolClient | undefined;
  let heardAt = 0;
  let othersHeardAt = 0;
  const hasJustHeard = () => performance.now() - heardAt < SILENCE_MS;

  async function onConnect(client: ClientBase) {
    const { rows } = await client.query('select pg_backend_pid() as pid');
    ownProcesses.add(rows[0].pid);
    client.once('end', () => ownProcesses.delete(rows[0].pid));
  }

  // One connection listens. The other sends, alone, so that events keep their order.
  const config = { max: 2, application_name: 'joutia-relay', query_timeout: SILENCE_MS, onConnect };
  const pool = createPool(databaseUrl, log, config);
  pool.on('acquire', (client) => held.add(client));
  pool.on('release', (_error, client) => held.delete(client));
  /** The adapter never gives back a dead listener, and replaces one only once it has ended. */
  const discard = (client: PoolClient) => held.has(client) && client.release(true);

  pool.on('connect', (client) => {
    client.once('end', () => discard(client));
    client.on('notification', ({ processId }) => {
      // Another node may have spoken while this one could not hear.
      const mayBeOthers = listener !== client || !hasJustHeard() || !ownProcesses.has(processId);
      heardAt = performance.now();
      if (mayBeOthers) othersHeardAt = heardAt;
      listener = client;
    });
  });

  // A firewall or a failover can kill a connection without a word, which only a query finds out.
  const watch = setInterval(() => {
    const silent = listener;
    if (!silent || hasJustHeard()) return;
    listener = undefined;
    silent.query('select 1').catch(() => discard(silent));
  }, HEARTBEAT_MS);

  return {
    pool,
    /** True of a node that has listened for a while, and has heard only itself. */
    isAlone: () => hasJustHeard() && heardAt - othersHeardAt > SILENCE_MS,
    end() {
      clearInterval(watch);
      return pool.end();
    },
  };
}
