import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { newId } from '#domain/ids.ts';
import { ADS_PER_BATCH } from '../ads/batches.ts';
import { inventCsv } from '../ads/files.ts';
import { options } from '../options.ts';
import { judge, printTable } from '../report.ts';
import { insertAll, userRow } from '../stores/fill-store.ts';
import {
  type Database,
  type StoreSettings,
  withContext,
  withCopyOfStore,
} from '../stores/stores.ts';
import { memoryOf, startCpuClock } from '../usage.ts';

const WATCH_MS = 100;

async function timeImport(settings: StoreSettings, pids: number[], rows: number) {
  const owner = userRow(newId());
  await withContext(settings, ({ store }) =>
    store.transaction((db) => insertAll(db, 'users', [owner])),
  );
  const file = join(settings.DATA_DIR, 'ads.csv');
  await writeFile(file, inventCsv(rows));

  const start = performance.now();
  const cpuMs = startCpuClock([process.pid, ...pids]);
  const words = ['bin/joutia.js', 'import', file, '--owner', owner.email, '--json'];
  const command = spawn(process.execPath, words, { env: settings });
  let peak = 0;
  const watch = setInterval(() => (peak = memoryOf(command.pid).peak || peak), WATCH_MS);
  const ended = once(command, 'exit').finally(() => clearInterval(watch));
  const [result, progress, [status]] = await Promise.all([
    text(command.stdout),
    text(command.stderr),
    ended,
  ]);
  if (status !== 0) throw new Error(`The import failed: ${progress}`);
  const seconds = (performance.now() - start) / 1000;
  return {
    imported: JSON.parse(result).imported,
    seconds,
    'CPU seconds': cpuMs() / 1000,
    'peak MB': peak,
    'progress lines': progress.match(/of \d+ rows/g)?.length ?? 0,
  };
}

export async function benchImport(database: Database) {
  const timeAt = (rows: number) =>
    withCopyOfStore(database, ADS_PER_BATCH, (settings, pids) => timeImport(settings, pids, rows));
  const { rows } = options;
  const [small, large] = [await timeAt(rows / 10), await timeAt(rows)];
  printTable(`CSV import, ${database}`, { [`${rows / 10} rows`]: small, [`${rows} rows`]: large });
  const name = `import, ${database}, ten times the rows`;
  judge(`${name}: time`, large.seconds / small.seconds, { atMost: 12 });
  judge(`${name}: peak memory`, large['peak MB'] / small['peak MB'], { atMost: 1.25 });
  judge(`${name}: share imported`, large.imported / rows, { atLeast: 0.99 });
}
