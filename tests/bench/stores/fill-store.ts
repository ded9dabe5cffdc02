import { sql } from 'kysely';
import { lookupKeys } from '#domain/search/word-variants.ts';
import { DAY_MS } from '#domain/timing.ts';
import { KEYS_PER_MILLISECOND } from '#server/modules/search/index-listing.ts';
import { INDEX_VERSION } from '#server/modules/search/index-version.ts';
import { onSearchThread } from '#server/modules/search/thread/search-pool.ts';
import type { Context } from '#server/platform/context.ts';
import type { Db } from '#server/platform/database/store.ts';
import { type Batch, batchesOf } from '../ads/batches.ts';

const ROWS_PER_INSERT = 500;
const OLDEST_AD_MS = 30 * DAY_MS;
const LIVE = { status: 'approved', holds: '[]', taken_down: 0, hidden: 0, verified: 0, demo: 0 };

export async function insertAll(db: Db, table, rows: object[]) {
  for (let start = 0; start < rows.length; start += ROWS_PER_INSERT) {
    await db
      .insertInto(table)
      .values(rows.slice(start, start + ROWS_PER_INSERT))
      .execute();
  }
}

export function userRow(id: string) {
  const [username, email] = [`user_${id}`, `${id}@example.test`];
  return {
    ...{ id, username, username_key: username, email, email_key: email, email_confirmed: 1 },
    ...{ password_hash: '', role: 'user', show_phone: 0, locale: 'fr-FR' },
    notification_choices: '{}',
    created_at: new Date(Date.now() - OLDEST_AD_MS).toISOString(),
  };
}

async function insertBatch(db: Db, batch: Batch, nextTime: () => number) {
  const ads = batch.ads.map((ad) => {
    const time = nextTime();
    return { ...ad, at: new Date(time).toISOString(), key: time * KEYS_PER_MILLISECOND };
  });
  await insertAll(db, 'users', batch.sellers.map(userRow));
  const listings = ads.map(({ row, at }) => ({
    ...row,
    ...LIVE,
    ...{ created_at: at, updated_at: at, published_at: at },
  }));
  await insertAll(db, 'listings', listings);
  const entries = ads.map(({ key, row }) => ({ key, listing_id: row.id, version: INDEX_VERSION }));
  await insertAll(db, 'search_entries', entries);
  const log = ads.map(({ key, entry }) => ({ key, entry: JSON.stringify(entry) }));
  await insertAll(db, 'search_log', log);
}

/** Building PostgreSQL's indexes at the end is several times faster than keeping them up. */
async function dropIndexes(db: Db): Promise<string[]> {
  const { rows } = await sql`select indexname, indexdef from pg_indexes
    where tablename = 'listings' and indexdef not like '%UNIQUE%'`.execute(db);
  for (const { indexname } of rows) await db.schema.dropIndex(indexname).execute();
  return rows.map(({ indexdef }) => indexdef);
}

/** Writes in bulk the rows that posting these ads one by one would leave, and packs the log. */
export async function fillStore(context: Context, size: number): Promise<void> {
  const { store } = context;
  const run = (statement: string) => store.transaction((db) => sql.raw(statement).execute(db));
  const indexes = store.dialect === 'postgres' ? await store.transaction(dropIndexes) : [];
  if (store.dialect === 'sqlite') await run('pragma cache_size = -1000000');

  const words = new Set<string>();
  let time = Date.now() - OLDEST_AD_MS;
  const nextTime = () => (time += Math.floor(OLDEST_AD_MS / size));
  for await (const batch of batchesOf(size)) {
    await store.transaction((db) => insertBatch(db, batch, nextTime));
    await onSearchThread(context, 'packLog');
    for (const word of batch.ads.flatMap((ad) => ad.rareWords)) words.add(word);
  }
  const keyed = [...words].map((word) => ({ word, ...lookupKeys(word) }));
  await store.transaction((db) => insertAll(db, 'search_words', keyed));
  for (const index of indexes) await run(index);
  if (store.dialect === 'postgres') await sql`vacuum (analyze)`.execute(store.db);
}

/** Gives one account the `size` ads that come after those of a filled store. */
export async function fillShop(context: Context, ownerId: string, { after, size }) {
  const { store } = context;
  let time = Date.now() - size;
  for await (const batch of batchesOf(after + size, after)) {
    const ads = batch.ads.map(({ row, entry }) => {
      const facets = entry.facets.map((line) => line.replace(row.owner_id, ownerId));
      return { row: { ...row, owner_id: ownerId }, entry: { ...entry, facets } };
    });
    await store.transaction((db) => insertBatch(db, { sellers: [], ads }, () => time++));
  }
  await onSearchThread(context, 'packLog');
  if (store.dialect === 'postgres') await sql`analyze`.execute(store.db);
}
