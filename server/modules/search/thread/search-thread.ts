import { workerData } from 'piscina';
import { openStore } from '#server/platform/database/open-store.ts';
import { createLog } from '#server/platform/log.ts';
import type { Settings } from '#server/platform/settings.ts';
import { RecentSales } from '../price-guide/recent-sales.ts';
import type { SearchIndex } from '../search-index.ts';
import { Mirror } from '../segments/mirror.ts';
import { TASKS, type Tasks } from './tasks.ts';

const settings: Settings = workerData;
const store = await openStore(settings, createLog(settings));
const index: SearchIndex = {
  store,
  db: store.db,
  mirror: new Mirror(store.db),
  sales: new RecentSales(store.db),
};

export default async function runTask({ name, args }: { name: keyof Tasks; args: unknown[] }) {
  const task = TASKS[name] as (index: SearchIndex, ...args: unknown[]) => Promise<unknown>;
  return task(index, ...args).catch(({ message, stack, code }: NodeJS.ErrnoException) =>
    // An Error would lose its code on the way out, and the code tells an outage from a bug.
    Promise.reject({ message, stack, code }),
  );
}
