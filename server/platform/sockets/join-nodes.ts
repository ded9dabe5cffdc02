import { createAdapter } from '@socket.io/postgres-adapter';
import type { Pool, PoolClient } from 'pg';
import type { Logger } from 'pino';
import type { Namespace, Server } from 'socket.io';
import { createPool } from '../database/postgres-store.ts';
import { HEARTBEAT_MS, watchForOtherNodes } from './other-nodes.ts';

const CLOSE_AGAIN_MS = 50;

/** Relays events between the nodes on one database. The change feed covers any that get lost. */
export function joinNodes(io: Server, databaseUrl: string, log: Logger) {
  // One connection listens. The other sends, alone, so that events keep their order.
  const pool = createPool(databaseUrl, log, 2);
  releaseDeadClients(pool);
  const errorHandler = (err: Error) => {
    if (!pool.ending) log.warn({ err }, 'Other nodes cannot be reached');
  };
  const isAlone = watchForOtherNodes(pool);
  const adapterOf = createAdapter(pool, { errorHandler, heartbeatInterval: HEARTBEAT_MS });

  /** While no other node listens, events need not pass through the database. */
  function sparingAdapterOf(namespace: Namespace) {
    const adapter = adapterOf(namespace);
    const broadcast = adapter.broadcast.bind(adapter);
    adapter.broadcast = (packet, to) =>
      broadcast(packet, isAlone() ? { ...to, flags: { ...to.flags, local: true } } : to);
    return adapter;
  }
  io.adapter(sparingAdapterOf);

  return {
    isAlone,
    async leave(namespaces: readonly Namespace[]) {
      const closeAdapters = () =>
        Promise.all([io.sockets, ...namespaces].map(({ adapter }) => adapter.close()));
      await closeAdapters();
      // An adapter that was still connecting takes its connection afterwards, and the pool waits for it.
      const again = setInterval(closeAdapters, CLOSE_AGAIN_MS);
      await pool.end().finally(() => clearInterval(again));
    },
  };
}

/** The adapter never gives back a listening connection that died, which would fill the pool. */
function releaseDeadClients(pool: Pool) {
  const held = new Set<PoolClient>();
  pool.on('acquire', (client) => held.add(client));
  pool.on('release', (_error, client) => held.delete(client));
  pool.on('connect', (client) =>
    client.once('end', () => held.has(client) && client.release(true)),
  );
}
