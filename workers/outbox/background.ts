import { DEVICE_USER_HEADER } from '#domain/sync/actions.ts';
import { type DeviceDatabase, deviceDatabase } from '#src/db/database.ts';
import { currentUserId } from '#src/db/ownership.ts';
import { readAs } from '#src/db/transactions.ts';
import { browserNetwork } from '../api/browser-network.ts';
import { patiently, withHeaders } from '../api/client.ts';
import { exchange } from '../api/exchange.ts';
import type { Network } from '../platform.ts';
import { fetchVoicesAhead } from '../voices.ts';
import { deliver } from './deliver.ts';
import { takeDue } from './lanes.ts';

/** The signed-in user, who calls with no token, on the strength of the device cookie. */
async function backgroundUser(db: DeviceDatabase, network: Network) {
  const userId = await currentUserId(db);
  if (!userId) return;
  const replica = { db, userId };
  const profile = await readAs(replica, () => db.profile.get(userId));
  const headers = { [DEVICE_USER_HEADER]: userId, 'accept-language': profile?.locale ?? '*' };
  const send = patiently(network.clock, (call) => exchange(network, withHeaders(call, headers)));
  return { replica, send };
}

export async function fetchVoicesInBackground(): Promise<void> {
  const user = await backgroundUser(deviceDatabase(), browserNetwork);
  if (user) await fetchVoicesAhead(user.replica, user.send);
}

/** Rejects if something still waits, which makes the browser try again later. */
export async function sendOutboxInBackground(
  db: DeviceDatabase = deviceDatabase(),
  network: Network = browserNetwork,
): Promise<void> {
  const user = await backgroundUser(db, network);
  if (!user) return;
  const { replica, send } = user;

  const stuck = new Map<string, unknown>();
  for (;;) {
    const [entry] = await takeDue(replica, 1, ({ lane }) => !stuck.has(lane));
    if (!entry) break;
    await deliver(replica, entry, { send }).catch((error) => stuck.set(entry.lane, error));
  }
  if (stuck.size > 0) throw new AggregateError(stuck.values(), 'Part of the outbox still waits.');
}
