import { spawnSync } from 'node:child_process';
import { cpus, totalmem } from 'node:os';
import { options, wants } from './options.ts';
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

async function measure() {
  const memory = `${Math.round(totalmem() / 2 ** 30)} GB`;
  console.log(`${cpus().length} × ${cpus()[0].model}, ${memory}, Node ${process.versions.node}`);
  if (wants('first-visit')) await benchFirstVisit();
  if (wants('later-visits')) await benchLaterVisits();
  if (wants('device')) benchDevice();
  if (wants('search')) await benchSearch();
  for (const database of options.databases) {
    for (const ads of options.sizes) {
      if (wants('paging')) await benchPaging(database, ads);
      if (wants('chat', 'busy', 'reconnect', 'memory')) await benchChat(database, ads);
    }
    if (wants('import')) await benchImport(database);
  }
  console.log(`\nTargets missed: ${missedTargets.length}`, ...missedTargets.map((t) => `\n  ${t}`));
  process.exitCode = missedTargets.length > 0 ? 1 : 0;
}

await (options.prepare ? prepare() : measure());
