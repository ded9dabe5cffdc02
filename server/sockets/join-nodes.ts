import { createAdapter } from '@socket.io/postgres-adapter';
import type { Pool, PoolClient } from 'pg';
import type { Logger } from 'pino';
import type { Server } from 'socket.io';
import { createPool } from '../database/postgres-store.ts';
import { batchNotifications } from './batch-notifications.ts';

/** Relays events between the nodes on one database. The change feed covers any that get lost. */
export function joinNodes(io: Server, databaseUrl: string, log: Logger): () => Promise<void> {
  // One connection listens. The other sends, alone, so that events keep their order.
  const pool = createPool(databaseUrl, log, 2);
  releaseDeadClients(pool);
  const errorHandler = (err: Error) => log.warn({ err }, 'Other nodes cannot be reached');
  const batches = batchNotifications(pool, errorHandler);
  io.adapter(createAdapter(batches.pool, { errorHandler }));
  return async () => {
    await Promise.all([...io._nsps.values()].map(({ adapter }) => adapter.close()));
    await batches.sent();
    await pool.end();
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
