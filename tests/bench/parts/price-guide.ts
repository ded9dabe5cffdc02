import { searchParamsOf } from '#domain/listings/search-query.ts';
import { batchesOf } from '../ads/batches.ts';
import { QUERIES, WARM_UP } from '../ads/queries.ts';
import { options } from '../options.ts';
import { judge, median, p95, printTable, timed } from '../report.ts';
import { get, profiled, withServer } from '../server.ts';
import { type Database, withStore } from '../stores/stores.ts';

/** The guides of ads as they come, so mostly of the busiest categories, in turn with the searches. */
export async function benchPriceGuide(database: Database, ads: number) {
  const { value: batch } = await batchesOf(ads).next();
  const ids = batch.ads.map(({ row }) => row.id);
  const times = { search: [], 'price guide': [], 'similar ads': [] };
  const answered = [];

  await withStore(database, ads, (settings) =>
    withServer({ ...settings, RATE_LIMITS: 'off' }, async (server) => {
      async function askInTurn(queries) {
        for (const query of queries) {
          const ad = `/listings/${ids.pop()}`;
          times.search.push(await timed(() => get(server, `/listings?${searchParamsOf(query)}`)));
          let guide = null;
          const ms = await timed(
            async () => (guide = (await get(server, `${ad}/price-guide`)).data),
          );
          times['price guide'].push(ms);
          if (guide) answered.push(ms);
          times['similar ads'].push(await timed(() => get(server, `${ad}/similar`)));
        }
      }
      await askInTurn(WARM_UP);
      for (const list of [...Object.values(times), answered]) list.length = 0;
      await profiled(server, async () => {
        for (let round = 0; round < options.rounds; round++)
          await askInTurn(Object.values(QUERIES).flat());
      });
    }),
  );

  const rows = Object.entries({ ...times, 'guides with an answer': answered }).map(([name, ms]) => [
    name,
    { calls: ms.length, median: median(ms), p95: p95(ms) },
  ]);
  printTable(
    `The price guide beside search, ${database}, ${ads} ads, ms`,
    Object.fromEntries(rows),
  );
  for (const [name, of] of Object.entries({ median, p95 })) {
    const ratio = of(times['price guide']) / of(times.search);
    judge(`price guide, ${database}, ${ads} ads: ${name} over a search's`, ratio, { atMost: 1 });
  }
}
