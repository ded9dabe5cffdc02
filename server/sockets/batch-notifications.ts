import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Pool } from 'pg';

const NOTIFY = /^select pg_notify\(/i;
const NOTIFY_ALL = `select pg_notify(channel, payload)
  from unnest($1::text[], $2::text[]) as events (channel, payload)`;

/**
 * The pool as socket.io's adapter uses it. Left alone, the adapter makes a round trip for each
 * event, and this node's own sockets wait for it. Here they do not, and events travel together.
 */
export function batchNotifications(pool: Pool, report: (error: Error) => void) {
  const channelByPayload = new Map<string, string>();
  let sending: Promise<void> | undefined;

  async function sendAll() {
    await nextTurn();
    while (channelByPayload.size > 0) {
      const columns = [[...channelByPayload.values()], [...channelByPayload.keys()]];
      channelByPayload.clear();
      await pool.query(NOTIFY_ALL, columns).catch(report);
    }
    sending = undefined;
  }

  async function query(text: string, values: string[] = []) {
    const [channel, payload] = values;
    if (!NOTIFY.test(text) || !channel || !payload) return pool.query(text, values);
    // Of equal events in a batch PostgreSQL would keep the first, but the last must have its say.
    channelByPayload.delete(payload);
    channelByPayload.set(payload, channel);
    sending ??= sendAll();
  }

  return {
    pool: { connect: () => pool.connect(), query } as Pool,
    sent: async () => sending,
  };
}
