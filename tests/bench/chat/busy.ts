import { searchParamsOf } from '#domain/listings/search-query.ts';
import type { ServerProcess } from '../../support/browser-server.ts';
import { formWith, inventCsv, inventPhoto } from '../ads/files.ts';
import { QUERIES, WARM_UP } from '../ads/queries.ts';
import { options } from '../options.ts';
import { p95, timed } from '../report.ts';
import { get, profiled } from '../server.ts';
import { atRate, type Crowd } from './crowd.ts';
import { steadyChat } from './spells.ts';

const SEARCHES_PER_SECOND = 10;
const PHOTOS_PER_SECOND = 1;
const IMPORTED_ROWS = 30_000;
/** Shares no factor with the number of queries, so that the kinds come mixed. */
const QUERY_STRIDE = 7;

/** Steady chat while people search and upload photos, and one of them imports a large file. */
export async function chatWhileBusy(server: ServerProcess, crowd: Crowd) {
  const queries = Object.values(QUERIES).flat();
  const tokenOf = (turn: number) => crowd.people[turn % crowd.people.length].token;
  const photo = await inventPhoto(1);
  const search = (query, turn = 0) =>
    get(server, `/listings?${searchParamsOf(query)}`, tokenOf(turn));
  const upload = (turn: number) =>
    server.api('POST', '/photos', formWith(photo, 'photo.jpg'), tokenOf(turn));
  await Promise.all([upload(0), ...WARM_UP.map(search)]);

  const importer = tokenOf(0);
  const file = formWith(inventCsv(IMPORTED_ROWS), 'ads.csv');
  const { id } = await server.api('POST', '/csv/imports', file, importer);
  await server.api('POST', `/csv/imports/${id}/start`, {}, importer);
  const [chat, searches, uploads] = await profiled(server, () =>
    Promise.all([
      steadyChat(crowd),
      atRate(SEARCHES_PER_SECOND, options.seconds, (turn) =>
        timed(() => search(queries[(turn * QUERY_STRIDE) % queries.length], turn)),
      ),
      atRate(PHOTOS_PER_SECOND, options.seconds, (turn) => timed(() => upload(turn))),
    ]),
  );
  const { state, published, held } = (await get(server, '/csv/imports/latest', importer)).data;
  if (state !== 'running')
    throw new Error('The import ended before the chat. Use fewer --seconds.');
  return {
    ...chat,
    'search p95': p95(searches),
    'upload p95': p95(uploads),
    imported: published + held,
  };
}
