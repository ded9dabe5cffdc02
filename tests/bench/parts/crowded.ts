import { setTimeout as sleep } from 'node:timers/promises';
import type { ServerProcess } from '../../support/browser-server.ts';
import { aloneAndTogether } from '../chat/busy.ts';
import { reconnectAll } from '../chat/reconnect.ts';
import { fastestChat, gather } from '../chat/spells.ts';
import { type Site, withCrowd } from '../chat/with-crowd.ts';
import { options, wants } from '../options.ts';
import { judge, printTable } from '../report.ts';
import { type Database, keptStore } from '../stores/stores.ts';
import { memoryOf } from '../usage.ts';

const IDLE_MS = 3000;

/** After one search page, so that the lexicon, the renderer and the search thread are loaded. */
async function idleMegabytes(server: ServerProcess) {
  await (await fetch(`${server.url}/browse?q=voiture`)).text();
  await sleep(IDLE_MS);
  return memoryOf(server.pid).now;
}

async function judgeReconnecting(name: string, { server, crowd }: Site) {
  const devices = await reconnectAll(server, crowd);
  printTable(`Reconnecting at once, ${name}`, { devices });
  judge(`reconnect, ${name}: errors`, devices.errors, { atMost: 0 });
  if (devices.errors > 0) {
    crowd.disconnectAll();
    await gather(crowd);
  }
}

async function judgeBusy(name: string, site: Site) {
  const rows = await aloneAndTogether(site);
  printTable(`A busy server, ${name}`, rows);
  for (const work of ['chat', 'search']) {
    const ratio = rows[`${work}, busy`]['p95 ms'] / rows[`${work} alone`]['p95 ms'];
    judge(`busy, ${name}: p95 of ${work} over ${work} alone`, ratio, { atMost: 3 });
  }
}

async function measure(name: string, site: Site) {
  const { server, crowd } = site;
  const idle = wants('memory') && (await idleMegabytes(server));
  await gather(crowd);
  const connected = memoryOf(server.pid).now;

  if (wants('memory')) await fastestChat(site);
  if (wants('reconnect')) await judgeReconnecting(name, site);
  if (wants('busy')) await judgeBusy(name, site);
  if (wants('memory')) {
    const { peak } = memoryOf(server.pid);
    printTable(`Resident memory, ${name}`, {
      MB: { idle, connected, 'peak of these parts': peak },
    });
    judge(`memory, ${name}: MB idle`, idle, { atMost: 300 });
    judge(`memory, ${name}: MB at the peak`, peak, { atMost: 700 });
  }
}

/** The parts that need a crowd of connected devices share one. */
export async function benchCrowded(database: Database, ads: number) {
  const name = `${database}, ${ads} ads, ${options.sockets} sockets`;
  const store = await keptStore(database, ads);
  await withCrowd(database, { store }, (site) => measure(name, site));
}
