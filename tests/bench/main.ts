import { spawnSync } from 'node:child_process';
import { cpus, totalmem } from 'node:os';
import { options, type Part, wants } from './options.ts';
import { benchChat } from './parts/chat.ts';
import { benchImport } from './parts/csv-import.ts';
import { benchFirstVisit } from './parts/first-visit.ts';
import { benchLaterVisits } from './parts/later-visits.ts';
import { benchPaging } from './parts/paging.ts';
import { benchSearch } from './parts/search.ts';
import { missedTargets } from './report.ts';
import { keptMariaDb } from './stores/mariadb.ts';
import { keptStore } from './stores/stores.ts';

function benchDevice() {
  const words = ['playwright', 'test', '--config', 'tests/bench/device.config.ts'];
  if (spawnSync('npx', words, { stdio: 'inherit' }).status !== 0) missedTargets.push('device');
}

async function prepare() {
  for (const ads of options.sizes) {
    for (const database of options.databases) await keptStore(database, ads);
    if (wants('search')) await keptMariaDb(ads);
  }
}

/** A part that fails has missed its targets, and the others still run. */
async function run(parts: Part[], bench: () => unknown) {
  if (!wants(...parts)) return;
  try {
    await bench();
  } catch (error) {
    console.error(error);
    missedTargets.push(`${parts.join(', ')}: stopped by "${error.message}"`);
  }
}

async function measure() {
  const memory = `${Math.round(totalmem() / 2 ** 30)} GB`;
  console.log(`${cpus().length} × ${cpus()[0].model}, ${memory}, Node ${process.versions.node}`);
  await run(['first-visit'], benchFirstVisit);
  await run(['later-visits'], benchLaterVisits);
  await run(['device'], benchDevice);
  await run(['search'], benchSearch);
  for (const database of options.databases) {
    for (const ads of options.sizes) {
      await run(['paging'], () => benchPaging(database, ads));
      await run(['chat', 'busy', 'reconnect', 'memory'], () => benchChat(database, ads));
    }
    await run(['import'], () => benchImport(database));
  }
  console.log([`\nTargets missed: ${missedTargets.length}`, ...missedTargets].join('\n  '));
  process.exitCode = missedTargets.length > 0 ? 1 : 0;
}

await (options.prepare ? prepare() : measure());
