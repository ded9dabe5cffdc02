import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { ADS_PER_BATCH } from '../ads/batches.ts';
import { inventCsv } from '../ads/files.ts';
import { keptBaseline } from '../baseline.ts';
import { options } from '../options.ts';
import { judge, printTable } from '../report.ts';
import { type Database, type StoreSettings, withCopyOf } from '../stores/stores.ts';
import { memoryOf, startCpuClock } from '../usage.ts';

const WATCH_MS = 50;
const OWNER = 'importer@example.test';
const CURRENT = 'bin/joutia.js';

async function timeCommand(words: string[], settings: StoreSettings, pids: number[]) {
  const start = performance.now();
  const cpuMs = startCpuClock([process.pid, ...pids]);
  const command = spawn(process.execPath, words, { env: settings });
  let peak = 0;
  const watch = setInterval(() => (peak = memoryOf(command.pid).peak || peak), WATCH_MS);
  const ended = once(command, 'exit').finally(() => clearInterval(watch));
  const [output, errors, [status]] = await Promise.all([
    text(command.stdout),
    text(command.stderr),
    ended,
  ]);
  if (status !== 0) throw new Error(`joutia ${words[1]} failed: ${errors}`);
  const seconds = (performance.now() - start) / 1000;
  return { output, seconds, 'CPU seconds': cpuMs() / 1000, 'peak MB': peak };
}

/** A first import, the same file again, and that file with a new price in every hundredth row. */
async function timeImports(program: string, settings: StoreSettings, pids: number[], rows: number) {
  // This also migrates the store, which is not to be timed.
  const account = ['--email', OWNER, '--username', 'importer', '--password', 'a long password'];
  await timeCommand([program, 'user', 'create', ...account, '--role', 'user'], settings, pids);
  const file = join(settings.DATA_DIR, 'ads.csv');
  async function timeImport(csv: string) {
    await writeFile(file, csv);
    const words = [program, 'import', file, '--owner', OWNER, '--json'];
    const { output, ...figures } = await timeCommand(words, settings, pids);
    const { imported, updated = 0 } = JSON.parse(output);
    return { imported, updated, ...figures };
  }
  const csv = inventCsv(rows);
  return {
    first: await timeImport(csv),
    unchanged: await timeImport(csv),
    repriced: await timeImport(inventCsv(rows, { repricedEvery: 100 })),
  };
}

export async function benchImport(database: Database) {
  const { program, store } = await keptBaseline(database, ADS_PER_BATCH);
  const timeOf = (build: string, rows: number) =>
    withCopyOf(database, store, (settings, pids) => timeImports(build, settings, pids, rows));
  const { rows } = options;
  const small = await timeOf(CURRENT, rows / 10);
  const large = await timeOf(CURRENT, rows);
  const baseline = await timeOf(program, rows);
  const runs = {
    [`${rows / 10} rows`]: small,
    [`${rows} rows`]: large,
    [`${rows} rows, baseline ${options.baseline}`]: baseline,
  };
  const lines = Object.entries(runs).flatMap(([name, files]) =>
    Object.entries(files).map(([file, figures]) => [`${name}, ${file}`, figures]),
  );
  printTable(`Import, ${database}`, Object.fromEntries(lines));

  const name = `import, ${database}`;
  const speedOf = (file: string) => baseline[file].seconds / large[file].seconds;
  const growthOf = (figure: string) => large.first[figure] / small.first[figure];
  judge(`${name}: speed over the baseline's`, speedOf('first'), { atLeast: 3 });
  judge(`${name}: speed over the baseline's, unchanged file`, speedOf('unchanged'), {
    atLeast: 10,
  });
  judge(`${name}, ten times the rows: time`, growthOf('seconds'), { atMost: 12 });
  judge(`${name}, ten times the rows: peak memory`, growthOf('peak MB'), { atMost: 1.25 });
  judge(`${name}: share imported`, large.first.imported / rows, { atLeast: 0.99 });
  judge(`${name}: copies`, large.unchanged.imported + large.repriced.imported, { atMost: 0 });
}
