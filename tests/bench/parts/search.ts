import { type SearchQuery, searchParamsOf } from '#domain/listings/search-query.ts';
import { QUERIES, WARM_UP } from '../ads/queries.ts';
import { options, wants } from '../options.ts';
import { judge, median, p95, printTable, timed } from '../report.ts';
import { get, profiled, withServer } from '../server.ts';
import { withMariaDb } from '../stores/mariadb.ts';
import { searchMariaDb } from '../stores/mariadb-search.ts';
import { searchMeilisearch, withMeilisearch } from '../stores/meilisearch.ts';
import { type Database, withStore } from '../stores/stores.ts';
import { startCpuClock } from '../usage.ts';

const SLOWEST_SHOWN = 12;

/** One search at a time. `search` gives the number of matches. */
async function timeSearches(pids: number[], search: (query: SearchQuery) => Promise<number>) {
  for (const query of WARM_UP) await search(query);
  const times = { common: [], rare: [], filtered: [] };
  const matches = [];
  const each = [];
  const cpuMs = startCpuClock(pids);
  for (let round = 0; round < options.rounds; round++) {
    for (const [kind, queries] of Object.entries(QUERIES)) {
      for (const query of queries) {
        const ms = await timed(async () => matches.push(await search(query)));
        times[kind].push(ms);
        each.push({ ms, search: decodeURIComponent(String(searchParamsOf(query))) });
      }
    }
  }
  if (options.profile) {
    const slowest = each.sort((a, b) => b.ms - a.ms).slice(0, SLOWEST_SHOWN);
    printTable('The slowest searches', { ...slowest });
  }
  const all = Object.values(times).flat();
  return {
    median: median(all),
    p95: p95(all),
    ...Object.fromEntries(Object.entries(times).map(([kind, ms]) => [`${kind} p95`, p95(ms)])),
    'mean CPU': cpuMs() / all.length,
    'median matches': median(matches),
  };
}

function timeJoutia(database: Database, ads: number) {
  return withStore(database, ads, (settings, pids) =>
    // One address makes every request, which a limit by address would refuse.
    withServer({ ...settings, RATE_LIMITS: 'off' }, async (server) => {
      const search = async (query: SearchQuery) =>
        (await get(server, `/listings?${searchParamsOf(query)}`)).total;
      return profiled(server, () => timeSearches([server.pid, ...pids], search));
    }),
  );
}

function timeMariaDb(ads: number) {
  return withMariaDb(ads, (ask, pid) => timeSearches([pid], (query) => searchMariaDb(ask, query)));
}

function timeMeilisearch(ads: number) {
  return withMeilisearch(ads, (call, pid) =>
    timeSearches([pid], (query) => searchMeilisearch(call, query)),
  );
}

export async function benchSearch() {
  const bySize = new Map();
  for (const ads of options.sizes) {
    const rows = {};
    for (const database of options.databases) rows[database] = await timeJoutia(database, ads);
    if (wants('mariadb')) rows.mariadb = await timeMariaDb(ads);
    if (wants('meilisearch') && ads === Math.min(...options.sizes)) {
      rows.meilisearch = await timeMeilisearch(ads);
    }
    bySize.set(ads, rows);
    printTable(`Search with total and facets, ${ads} ads, ms`, rows);
    for (const database of options.databases) {
      const name = `search, ${database}, ${ads} ads`;
      const ours = rows[database].p95;
      if (rows.mariadb) {
        judge(`${name}: times faster than MariaDB at p95`, rows.mariadb.p95 / ours, { atLeast: 5 });
      }
      for (const figure of rows.meilisearch ? ['median', 'p95'] : []) {
        const ratio = rows[database][figure] / rows.meilisearch[figure];
        judge(`${name}: ${figure} over Meilisearch's`, ratio, { atMost: 1 });
      }
      const tenth = bySize.get(ads / 10)?.[database];
      if (tenth) judge(`${name}: p95 over a tenth of the ads`, ours / tenth.p95, { atMost: 3 });
    }
  }
}
