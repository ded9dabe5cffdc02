import { setTimeout as sleep } from 'node:timers/promises';
import type { ServerProcess } from '../../support/browser-server.ts';
import { chatWhileBusy } from '../chat/busy.ts';
import { type Crowd, crowdOf } from '../chat/crowd.ts';
import { signInPairs } from '../chat/people.ts';
import { reconnectAll } from '../chat/reconnect.ts';
import { calmChat, chatThroughRelay, fastestChat, gather } from '../chat/spells.ts';
import { options, wants } from '../options.ts';
import { judge, printTable } from '../report.ts';
import { profiled, withServer } from '../server.ts';
import { type Database, withContext, withCopyOfStore } from '../stores/stores.ts';
import { memoryOf } from '../usage.ts';

const IDLE_MS = 3000;

/** After one search page, so that the lexicon, the renderer and the search threads are loaded. */
async function idleMegabytes(server: ServerProcess) {
  await (await fetch(`${server.url}/browse?q=voiture`)).text();
  await sleep(IDLE_MS);
  return memoryOf(server.pid).now;
}

async function measure(name: string, server: ServerProcess, crowd: Crowd, { relay, pids }) {
  const memory = { idle: await idleMegabytes(server) };
  await gather(crowd);
  const alone = await calmChat(crowd);
  memory['connected and chatting'] = memoryOf(server.pid).now;

  if (relay) {
    const joutia = {
      ...alone,
      ...(await profiled(server, () => fastestChat(crowd, [server.pid, ...pids]))),
    };
    printTable(`Chat, ${name}`, { joutia, relay });
    const over = (figure: string) => joutia[figure] / relay[figure];
    judge(`chat, ${name}: p95 over the relay's`, over('p95 ms'), { atMost: 2 });
    judge(`chat, ${name}: throughput over the relay's`, over('most a second'), { atLeast: 0.5 });
  }
  if (wants('reconnect')) {
    const devices = await reconnectAll(server, crowd);
    printTable(`Reconnecting at once, ${name}`, { devices });
    judge(`reconnect, ${name}: errors`, devices.errors, { atMost: 0 });
    if (devices.errors > 0) {
      crowd.disconnectAll();
      await gather(crowd);
    }
  }
  if (wants('busy')) {
    const busy = await chatWhileBusy(server, crowd);
    printTable(`Chat on a busy server, ${name}`, { alone, busy });
    judge(`busy, ${name}: p95 over chat alone`, busy['p95 ms'] / alone['p95 ms'], { atMost: 3 });
  }
  if (wants('memory')) {
    const peak = memoryOf(server.pid).peak;
    printTable(`Resident memory, ${name}`, { MB: { ...memory, 'peak of these parts': peak } });
    judge(`memory, ${name}: MB idle`, memory.idle, { atMost: 200 });
    judge(`memory, ${name}: MB at the peak`, peak, { atMost: 600 });
  }
}

/** The parts that need a crowd of connected devices share one. */
export function benchChat(database: Database, ads: number) {
  return withCopyOfStore(database, ads, async (settings, pids) => {
    const people = await withContext(settings, (context) => signInPairs(context, options.sockets));
    const relay = wants('chat') ? await chatThroughRelay(settings, pids, people) : undefined;
    await withServer(settings, (server) => {
      const crowd = crowdOf(server.url, people, ['/messages', '/notifications']);
      const name = `${database}, ${ads} ads, ${people.length} sockets`;
      return measure(name, server, crowd, { relay, pids }).finally(crowd.disconnectAll);
    });
  });
}
