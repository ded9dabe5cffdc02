import type { Db, Store } from '#server/platform/database/store.ts';
import type { RecentSales } from './price-guide/recent-sales.ts';
import type { Mirror } from './segments/mirror.ts';

/** What the search thread works with: its own connections, and its copy of the index. */
export interface SearchIndex {
  store: Store;
  db: Db;
  mirror: Mirror;
  sales: RecentSales;
}
