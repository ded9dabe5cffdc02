import type { Market } from '#domain/market/market.ts';
import { keepMarket, keptMarket } from '#src/db/market.ts';
import type { Surroundings } from './account.ts';
import type { Send } from './api/client.ts';

/** Brings the device's market up to date. A browser without storage still gets the server's. */
export async function refreshMarket(
  { platform: { db, report }, withRoom }: Surroundings,
  send: Send,
  shownVersion?: string,
): Promise<Market | undefined> {
  const kept = await keptMarket(db).catch(() => undefined);
  const unless = kept?.version ?? shownVersion ?? '';
  const { data } = await send({
    method: 'GET',
    path: `/market?${new URLSearchParams({ unless })}`,
  });
  const fetched = data as Market | null;
  if (fetched) await withRoom(() => keepMarket(db, fetched)).catch(report);
  const market = fetched ?? kept;
  return market?.version === shownVersion ? undefined : market;
}
