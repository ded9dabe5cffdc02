import { keptBaseline } from '../baseline.ts';
import { fastestChat, gather, steadyChat } from '../chat/spells.ts';
import { type Site, withCrowd } from '../chat/with-crowd.ts';
import { options } from '../options.ts';
import { judge, median, printTable } from '../report.ts';
import { profiled } from '../server.ts';
import type { Database } from '../stores/stores.ts';

const medians = (rounds: object[]) =>
  Object.fromEntries(
    Object.keys(rounds[0]).map((name) => [name, median(rounds.map((round) => round[name]))]),
  );

/** The builds take turns, so that the machine's own changes of speed fall on both alike. */
async function compare(current: Site, baseline: Site) {
  const [ours, theirs] = [[], []];
  for (const { crowd } of [current, baseline]) await gather(crowd);
  for (let round = 0; round < options.rounds; round++) {
    ours.push(await steadyChat(current.crowd));
    theirs.push(await steadyChat(baseline.crowd));
  }
  for (let round = 0; round < options.rounds; round++) {
    Object.assign(ours[round], await profiled(current.server, () => fastestChat(current)));
    Object.assign(theirs[round], await fastestChat(baseline));
  }
  return { current: medians(ours), baseline: medians(theirs) };
}

export async function benchChat(database: Database, ads: number) {
  const { program, store } = await keptBaseline(database, ads);
  const { current, baseline } = await withCrowd(database, { store }, (current) =>
    withCrowd(database, { store, program }, (baseline) => compare(current, baseline)),
  );
  const name = `${database}, ${ads} ads, ${options.sockets} sockets`;
  printTable(`Chat, ${name}`, { current, [`baseline ${options.baseline}`]: baseline });
  const over = (figure: string) => current[figure] / baseline[figure];
  judge(`chat, ${name}: p95 over the baseline's`, over('p95 ms'), { atMost: 2 });
  judge(`chat, ${name}: throughput over the baseline's`, over('most a second'), { atLeast: 0.5 });
}
