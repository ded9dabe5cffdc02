import { beforeAll, expect, test, vi } from 'vitest';
import { searchQueryOf } from '#domain/listings/search-query.ts';
import { MOROCCO } from '#domain/market/packs/morocco/morocco.ts';
import { searchLocally } from '#domain/search/search-locally.ts';
import { publishAds } from '../support/publish-ads.ts';
import { serverForTests } from '../support/test-server.ts';

// Sixty ads then take the paths that a million would.
vi.mock('#server/modules/search/most-counted.ts', () => ({ MOST_COUNTED: 20 }));
vi.mock('#server/modules/search/segments/segment-size.ts', () => ({ SEGMENT_SIZE: 32 }));
vi.mock('#server/modules/search/thread/search-pool.ts', () => import('../support/search-here.ts'));

const server = serverForTests();
const search = async (query: string) => (await server.guest.get(`/listings?${query}`)).body;

beforeAll(() =>
  publishAds(
    server,
    Array.from({ length: 60 }, (_, n) => ({
      title: `${n % 3 ? 'Chair' : 'Chaise'} ${n}`,
      price: n % 10 ? ((n * 37) % 23) ** 3 : null,
      // The nearest city holds only ads too old to be counted.
      city: n < 5 ? 'tanger' : ['rabat', 'fes', 'Nowhere'][n % 3],
    })),
  ),
);

async function everyPage(query: string) {
  const ads = [];
  for (let cursor = ''; cursor !== null; ) {
    const page = await search(`${query}&limit=3&cursor=${cursor}`);
    ads.push(...page.data);
    cursor = page.nextCursor;
  }
  return ads;
}

test('the count stops at its cap, and says so', async () => {
  expect(await search('q=chaise')).toMatchObject({ total: 20, totalCapped: true });
  expect(await search('q=chaise&city=tanger')).toMatchObject({ total: 5, totalCapped: false });
});

test('a facet says when its counts cover only the newest matches', async () => {
  const { facets } = await search('city=tanger');
  expect(facets.category).toEqual([{ value: 'other', count: 5 }]);
  expect(facets.city[0]).toMatchObject({ count: 7, capped: true });
});

test.each(['sort=price_asc', 'sort=price_desc', 'near=35.8,-5.8'])(
  '%s orders all the matches, not only those counted',
  async (query) => {
    const local = searchLocally(
      MOROCCO,
      await everyPage(''),
      searchQueryOf(new URLSearchParams(query)),
    );
    expect(local.total).toBe(60);
    expect(await everyPage(query)).toEqual(local.data);
  },
);

test('relevance ranks the newest matches first, then goes on to all the older ones', async () => {
  const newest = await everyPage('');
  const windows = [0, 20, 40].map((start) => newest.slice(start, start + 20));
  const ranked = windows.flatMap((ads) => searchLocally(MOROCCO, ads, { q: 'chaise' }).data);
  expect(await everyPage('q=chaise')).toEqual(ranked);
});
