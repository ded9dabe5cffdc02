import { setTimeout as sleep } from 'node:timers/promises';
import { searchParamsOf } from '#domain/listings/search-query.ts';
import { formWith, inventCsv, inventPhoto } from '../ads/files.ts';
import { QUERIES, WARM_UP } from '../ads/queries.ts';
import { options } from '../options.ts';
import { spread, timed } from '../report.ts';
import { get, profiled } from '../server.ts';
import { atRate } from './crowd.ts';
import { calmChat, steadyChat } from './spells.ts';
import type { Site } from './with-crowd.ts';

const SEARCHES_PER_SECOND = 10;
const PHOTOS_PER_SECOND = 1;
const IMPORTED_ROWS = 30_000;
/** Shares no factor with the number of queries, so that the kinds come mixed. */
const QUERY_STRIDE = 7;

/** Chat alone and searches alone. Then both, while people upload photos and one imports a file. */
export async function aloneAndTogether({ server, crowd }: Site) {
  const queries = Object.values(QUERIES).flat();
  const tokenOf = (turn: number) => crowd.people[turn % crowd.people.length].token;
  const photo = await inventPhoto(1);
  const search = (turn: number, query = queries[(turn * QUERY_STRIDE) % queries.length]) =>
    timed(() => get(server, `/listings?${searchParamsOf(query)}`, tokenOf(turn)));
  const upload = (turn: number) =>
    timed(() => server.api('POST', '/photos', formWith(photo, 'photo.jpg'), tokenOf(turn)));
  await Promise.all([upload(0), ...WARM_UP.map((query, turn) => search(turn, query))]);

  const oneByOne = [];
  while (oneByOne.length < SEARCHES_PER_SECOND * options.seconds) {
    oneByOne.push(await search(oneByOne.length));
  }
  const chatAlone = await calmChat(crowd);

  const importer = tokenOf(0);
  const file = formWith(inventCsv(IMPORTED_ROWS), 'ads.csv');
  const { id } = await server.api('POST', '/csv/imports', file, importer);
  // Writing the ads is the part of an import that chat has to wait for.
  while (!(await get(server, '/csv/imports/latest', importer)).data.counts) await sleep(500);
  await server.api('POST', `/csv/imports/${id}/start`, {}, importer);
  const [chat, searches, uploads] = await profiled(server, () =>
    Promise.all([
      steadyChat(crowd),
      atRate(SEARCHES_PER_SECOND, options.seconds, search),
      atRate(PHOTOS_PER_SECOND, options.seconds, upload),
    ]),
  );
  const { state, published, held } = (await get(server, '/csv/imports/latest', importer)).data;
  if (state !== 'running')
    throw new Error('The import ended before the chat. Use fewer --seconds.');
  return {
    'chat alone': chatAlone,
    'chat, busy': chat,
    'search alone': spread(oneByOne),
    'search, busy': spread(searches),
    'upload, busy': spread(uploads),
    'import, busy': { rows: published + held },
  };
}
