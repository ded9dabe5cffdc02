import type { Market } from '#domain/market/market.ts';
import { CURRENT, type DeviceDatabase } from './database.ts';
import { transact } from './transactions.ts';

/** Undefined until the device has been online once with this version of the app. */
export function keptMarket(db: DeviceDatabase): Promise<Market | undefined> {
  return transact(db, 'r', () => db.market.get(CURRENT));
}

export async function keepMarket(db: DeviceDatabase, market: Market): Promise<void> {
  await transact(db, 'rw', () => db.market.put(market, CURRENT));
}
