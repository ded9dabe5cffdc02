import { cp, open, readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { openApp } from '#server/app.ts';
import type { Context } from '#server/platform/context.ts';
import { openStore } from '#server/platform/database/open-store.ts';
import type { Store } from '#server/platform/database/store.ts';
import { createLog } from '#server/platform/log.ts';
import { readSettings } from '#server/platform/settings.ts';
import { startPostgres } from '../../../scripts/services/postgres.js';
import { scratchFolder } from '../../../scripts/services/program.js';
import { pidInFile } from '../usage.ts';
import { fillStore } from './fill-store.ts';
import { keptFolder, warmed } from './kept.ts';

export const DATABASES = ['sqlite', 'postgres'] as const;
export type Database = (typeof DATABASES)[number];
export type StoreSettings = { DATA_DIR: string; DATABASE_URL?: string };
/** `pids` are the database's own processes, if it has any. */
type StoreWork<Result> = (settings: StoreSettings, pids: number[]) => Promise<Result>;

/** What a guide to PostgreSQL advises for a small server with an SSD. Commits are flushed. */
const POSTGRES = {
  shared_buffers: '1GB',
  maintenance_work_mem: '512MB',
  max_wal_size: '4GB',
  random_page_cost: 1.1,
};

/** The product's own view of a store, without a server. */
export async function withContext<Result>(
  settings: StoreSettings,
  work: (context: Context) => Promise<Result>,
) {
  const context = await openApp(readSettings({ ...settings, LOG_LEVEL: 'warn' }));
  return work(context).finally(() => context.close());
}

/** A store's tables as they are, with no migration run. */
export async function withTables<Result>(
  settings: StoreSettings,
  work: (store: Store) => Promise<Result>,
) {
  const all = readSettings({ ...settings, LOG_LEVEL: 'warn' });
  const store = await openStore(all, createLog(all));
  return work(store).finally(() => store.close());
}

async function inFolder<Result>(database: Database, folder: string, work: StoreWork<Result>) {
  if (database === 'sqlite') return work({ DATA_DIR: folder }, []);
  const postgres = await startPostgres(POSTGRES, folder);
  const DATA_DIR = await scratchFolder('bench-files');
  try {
    return await work({ DATA_DIR, ...postgres.settings }, [
      pidInFile(join(folder, 'postmaster.pid')),
    ]);
  } finally {
    await postgres.stop();
    await rm(DATA_DIR, { recursive: true });
  }
}

export function keptStore(database: Database, ads: number): Promise<string> {
  return keptFolder(`${database}-${ads}`, (folder) =>
    inFolder(database, folder, (settings) =>
      withContext(settings, (context) => fillStore(context, ads)),
    ),
  );
}

/** For work that adds no ads. */
export async function withStore<Result>(database: Database, ads: number, work: StoreWork<Result>) {
  return inFolder(database, await warmed(await keptStore(database, ads)), work);
}

/** For work that must leave the kept store as it was. */
export async function withCopyOfStore<Result>(
  database: Database,
  ads: number,
  work: StoreWork<Result>,
) {
  return withCopyOf(database, await keptStore(database, ads), work);
}

export async function withCopyOf<Result>(
  database: Database,
  kept: string,
  work: StoreWork<Result>,
) {
  const folder = await scratchFolder('bench-copy');
  try {
    await cp(kept, folder, { recursive: true });
    const { uid, gid } = await stat(kept);
    // Flushed now, or the first commits would wait for the whole copy to reach the disk.
    for (const name of await readdir(folder, { recursive: true })) {
      const file = await open(join(folder, name));
      await file.chown(uid, gid);
      await file.sync().finally(() => file.close());
    }
    return await inFolder(database, folder, work);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
