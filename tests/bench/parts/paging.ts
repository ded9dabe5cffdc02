import { options } from '../options.ts';
import { judge, median, printTable, timed } from '../report.ts';
import { get, withServer } from '../server.ts';
import { type Database, withStore } from '../stores/stores.ts';

const LATE_PAGE = 200;
const SAMPLES_PER_ROUND = 7;
const SEARCHES = [
  'sort=newest',
  'q=voiture',
  'category=cars&sort=price_asc',
  'q=appartement&near=33.6,-7.6',
];

async function timePages(server, search: string) {
  const first = `/listings?${search}`;
  let late = first;
  for (let page = 1; page < LATE_PAGE; page++) {
    const { nextCursor } = await get(server, late);
    if (!nextCursor) throw new Error(`${search} ends at page ${page}. Use more --ads.`);
    late = `${first}&cursor=${nextCursor}`;
  }
  const [firstTimes, lateTimes] = [[], []];
  for (let sample = 0; sample < options.rounds * SAMPLES_PER_ROUND; sample++) {
    firstTimes.push(await timed(() => get(server, first)));
    lateTimes.push(await timed(() => get(server, late)));
  }
  const [firstMs, lateMs] = [median(firstTimes), median(lateTimes)];
  return { 'page 1': firstMs, [`page ${LATE_PAGE}`]: lateMs, ratio: lateMs / firstMs };
}

export function benchPaging(database: Database, ads: number) {
  return withStore(database, ads, (settings) =>
    withServer({ ...settings, RATE_LIMITS: 'off' }, async (server) => {
      const rows = {};
      for (const search of SEARCHES) rows[search] = await timePages(server, search);
      printTable(`Paging, ${database}, ${ads} ads, median ms`, rows);
      const worst = Math.max(...Object.values(rows).map(({ ratio }) => ratio));
      judge(`paging, ${database}, ${ads} ads: worst ratio`, worst, { atMost: 1.5 });
    }),
  );
}
