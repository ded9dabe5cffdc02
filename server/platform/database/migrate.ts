import { basename } from 'node:path';
import type { Db, Store } from './store.ts';

declare module './tables.ts' {
  interface Tables {
    migrations: { name: string };
  }
}

export type Migration = (db: Db, dialect: Store['dialect']) => Promise<void>;

const files = import.meta.glob<Migration>('./migrations/*.ts', { eager: true, import: 'up' });

const MIGRATIONS = new Map(
  Object.entries(files)
    .map(([path, up]) => [basename(path, '.ts'), up] as const)
    .sort(([a], [b]) => a.localeCompare(b)),
);

/**
 * Runs what is missing, in one transaction under one lock: nodes may start together, and a crash
 * leaves the store as it was. Kysely's own migrator gives neither on SQLite.
 */
export function migrate(store: Store): Promise<void> {
  return store.transaction((db) => migrateWithin(store, db));
}

/** With `wanted`, brings the store to that earlier state, as a restore does before it loads. */
export async function migrateWithin(store: Store, db: Db, wanted = [...MIGRATIONS.keys()]) {
  await store.lock(db, 'migrations');
  await db.schema
    .createTable('migrations')
    .ifNotExists()
    .addColumn('name', 'text', (column) => column.primaryKey())
    .execute();
  const done = await appliedMigrations(db);
  refuseNewer('store', done);
  for (const [name, up] of MIGRATIONS) {
    if (done.includes(name) || !wanted.includes(name)) continue;
    await up(db, store.dialect);
    await db.insertInto('migrations').values({ name }).execute();
  }
}

export async function appliedMigrations(db: Db): Promise<string[]> {
  const rows = await db.selectFrom('migrations').select('name').orderBy('name').execute();
  return rows.map(({ name }) => name);
}

export function refuseNewer(what: 'store' | 'backup', migrations: string[]): void {
  const unknown = migrations.find((name) => !MIGRATIONS.has(name));
  if (!unknown) return;
  throw new Error(
    `This ${what} was written by a newer version of Joutia (it has the migration ${unknown}). Nothing was changed. Upgrade Joutia to open it.`,
  );
}
