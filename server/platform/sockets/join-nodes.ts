import { createAdapter } from '@socket.io/postgres-adapter';
import type { Logger } from 'pino';
import type { Namespace, Server } from 'socket.io';
import { HEARTBEAT_MS, openRelayPool } from './relay-pool.ts';

const CLOSE_AGAIN_MS = 50;
/** PostgreSQL wants fewer than 8,000, and the adapter would try 8,000. Longer events go by a table. */
const LONGEST_NOTIFY_BYTES = 7999;

/** Relays events between the nodes on one database. The change feed covers any that get lost. */
export function joinNodes(io: Server, databaseUrl: string, log: Logger) {
  const { pool, isAlone, end } = openRelayPool(databaseUrl, log);
  const errorHandler = (err: Error) => {
    if (!pool.ending) log.warn({ err }, 'Other nodes cannot be reached');
  };
  const adapterOf = createAdapter(pool, {
    errorHandler,
    heartbeatInterval: HEARTBEAT_MS,
    payloadThreshold: LONGEST_NOTIFY_BYTES,
  });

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
      await end().finally(() => clearInterval(again));
    },
  };
}
