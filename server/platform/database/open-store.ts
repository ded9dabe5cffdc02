import type { Logger } from 'pino';
import type { Settings } from '../settings.ts';
import { openSqliteStore } from './sqlite-store.ts';
import type { Store } from './store.ts';

export async function openStore(settings: Settings, log: Logger): Promise<Store> {
  if (!settings.DATABASE_URL) return openSqliteStore(settings.DATA_DIR);
  const { openPostgresStore } = await import('./postgres-store.ts');
  return openPostgresStore(settings.DATABASE_URL, log);
}
