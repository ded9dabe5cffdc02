import type { CompiledQuery } from 'kysely';
import type { Context } from '../context.ts';
import { sqlitePath } from '../database/sqlite-store.ts';
import type { Db } from '../database/store.ts';
import { readerThreads } from './reader-threads.ts';

const opened = new WeakMap<Context, ReturnType<typeof readerThreads>>();

/** Runs a query that may be slow without holding up the event loop. */
export async function readApart<Row>(
  context: Context,
  query: { compile(db: Db): CompiledQuery<Row> },
): Promise<Row[]> {
  const compiled = query.compile(context.db);
  if (context.store.dialect !== 'sqlite') return (await context.db.executeQuery(compiled)).rows;
  const threads = opened.get(context) ?? readerThreads(sqlitePath(context.settings.DATA_DIR));
  opened.set(context, threads);
  return threads.read(compiled);
}

export async function closeReaders(context: Context): Promise<void> {
  await opened.get(context)?.close();
}
