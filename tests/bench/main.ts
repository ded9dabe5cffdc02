import { spawnSync } from 'node:child_process';
import { cpus, totalmem } from 'node:os';
import { ADS_PER_BATCH } from './ads/batches.ts';
import { keptBaseline } from './baseline.ts';
import { options, type Part, wants } from './options.ts';
import { benchChat } from './parts/chat.ts';
import { benchCrowded } from './parts/crowded.ts';
import { benchImport } from './parts/csv-import.ts';
import { benchFirstVisit } from './parts/first-visit.ts';
import { benchLaterVisits } from './parts/later-visits.ts';
import { benchPaging } from './parts/paging.ts';
import { benchPriceGuide } from './parts/price-guide.ts';
import { benchSearch } from './parts/search.ts';
import { benchStalls } from './parts/stalls.ts';
import { missedFloors } from './report.ts';
import { keptMariaDb } from './stores/mariadb.ts';
import { keptMeilisearch } from './stores/meilisearch.ts';
import { keptStore } from './stores/stores.ts';

const smallest = Math.min(...options.sizes);

function benchDevice() {
  const words = ['playwright', 'test', '--config', 'tests/bench/device.config.ts'];
  if (spawnSync('npx', words, { stdio: 'inherit' }).status !== 0) missedFloors.push('device');
}

async function prepare() {
  for (const ads of options.sizes) {
    for (const database of options.databases) await keptStore(database, ads);
    if (wants('mariadb')) await keptMariaDb(ads);
  }
  if (wants('meilisearch')) await keptMeilisearch(smallest);
  for (const database of options.databases) {
    if (wants('chat')) await keptBaseline(database, smallest);
    if (wants('import')) await keptBaseline(database, ADS_PER_BATCH);
  }
}

/** A part that fails has missed its floors, and the others still run. */
async function run(parts: Part[], bench: () => unknown) {
  if (!wants(...parts)) return;
  try {
    await bench();
  } catch (error) {
    console.error(error);
    missedFloors.push(`${parts.join(', ')}: stopped by "${error.message}"`);
  }
}

async function measure() {
  const memory = `${Math.round(totalmem() / 2 ** 30)} GB`;
  console.log(`${cpus().length} × ${cpus()[0].model}, ${memory}, Node ${process.versions.node}`);
  await run(['first-visit'], benchFirstVisit);
  await run(['later-visits'], benchLaterVisits);
  await run(['device'], benchDevice);
  await run(['search', 'mariadb', 'meilisearch'], benchSearch);
  for (const database of options.databases) {
    await run(['chat'], () => benchChat(database, smallest));
    for (const ads of options.sizes) {
      await run(['price-guide'], () => benchPriceGuide(database, ads));
      await run(['paging'], () => benchPaging(database, ads));
      await run(['busy', 'reconnect', 'memory'], () => benchCrowded(database, ads));
    }
    await run(['stalls'], () => benchStalls(database, smallest));
    await run(['import'], () => benchImport(database));
  }
  console.log([`\nFloors missed: ${missedFloors.length}`, ...missedFloors].join('\n  '));
  process.exitCode = missedFloors.length > 0 ? 1 : 0;
}

await (options.prepare ? prepare() : measure());
