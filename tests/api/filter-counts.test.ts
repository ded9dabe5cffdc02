import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { MOROCCO } from '#domain/market/packs/morocco/morocco.ts';
import { renderPage } from '#src/app/render-page.tsx';
import { serverData } from '#src/features/browse/browse-page.tsx';
import { publishAds } from '../support/publish-ads.ts';
import { serverForTests } from '../support/test-server.ts';

const server = serverForTests();
const oneOf = fc.constantFrom;

/** To cover a new filter, give the ads a few values of it. */
const ad = fc.record({
  title: oneOf('Dacia Logan', 'Logan à louer', 'Appartement', 'Appartement à louer', 'Galaxy'),
  category: oneOf('cars', 'cars', 'trucks', 'vehicles', 'apartments', 'houses', 'phones'),
  city: oneOf('rabat', 'sale', 'temara', 'casablanca', 'tanger', 'Nowhere'),
  district: oneOf(null, 'Agdal', 'Hay Riad', 'Maarif', 'Oasis'),
  price: oneOf(null, 0, 100, 450, 25_000, 40_000, 50_000, 3_000_000),
  attributes: fc.record(
    {
      fuel: oneOf('diesel', 'petrol'),
      gearbox: oneOf('manual', 'automatic'),
      condition: oneOf('new', 'good'),
      deal: oneOf('sale', 'rent'),
      brand: oneOf('Ray-Ban', 'ray ban', 'Škoda', 'skoda'),
      year: oneOf(2012, 2020),
      doors: oneOf(3, 5),
      rooms: oneOf(0, 2, 3),
    },
    { requiredKeys: [] },
  ),
});

/** What is typed or located, and so cannot be reached by following the page's own choices. */
const start = fc.record(
  {
    q: oneOf('logan', 'appartement rabat', 'logan moins de 30000 dh'),
    near: oneOf('34.02,-6.84'),
    radius: oneOf('30', '100'),
    minPrice: oneOf('200'),
    'attr.year': oneOf('2015..'),
  },
  { requiredKeys: [] },
);

beforeAll(() => publishAds(server, fc.sample(ad, { numRuns: 300, seed: 15 })));

const unescaped = (html: string) => html.replaceAll('&amp;', '&').replaceAll('&#x27;', "'");
const wordsOf = (html: string) => unescaped(html.replace(/<[^>]*>/g, '')).trim();
const countIn = (words: string) => /\((\d+)\)$|: (\d+) ads?$/.exec(words)?.slice(1).join('');
const all = (html: string, pattern: RegExp) => [...html.matchAll(pattern)];

function linksIn(html: string) {
  return all(html, /<a ([^>]*)>(.*?)<\/a>/g).flatMap(([, tag, inside]) => {
    const search = /href="\/browse(\?[^"]*)?"/.exec(tag);
    // The chosen option's count is that of the page itself, and a tap takes it off.
    if (!search || tag.includes('aria-current')) return [];
    const removes = tag.includes('Remove filter');
    return [{ words: wordsOf(inside), search: unescaped(search[1] ?? ''), removes }];
  });
}

/** Each option of each list, with the address that its form would send. */
function optionsIn(html: string) {
  return all(html, /<form.*?<\/form>/g).flatMap(([form]) => {
    const lists = all(form, /<select[^>]* name="([^"]*)".*?<\/select>/g).map(([list, name]) => ({
      name,
      chosen: /value="([^"]*)" selected/.exec(list)?.[1] ?? '',
      options: all(list, /<option value="([^"]*)"[^>]*>(.*?)</g),
    }));
    const fields = Object.fromEntries([
      ...all(form, /type="hidden" name="([^"]*)" value="([^"]*)"/g).map((it) => it.slice(1)),
      ...lists.map(({ name, chosen }) => [name, chosen]),
    ]);
    return lists.flatMap(({ name, options }) =>
      // The towns go on for hundreds of options: take the first ones, and a late one.
      options
        .filter((_, at) => at < 9 || at === 30)
        .map(([, value, words]) => ({
          words,
          search: `?${new URLSearchParams({ ...fields, [name]: value })}`,
          removes: false,
        })),
    );
  });
}

/** The page as the server renders it for a guest. */
async function open(search: string) {
  const { body = '', state } = await renderPage({
    path: '/browse',
    search,
    locale: 'en-US',
    site: (await server.guest.get('/site')).data,
    market: MOROCCO,
    publicUrl: 'http://localhost',
    ask: async (path) => {
      const { status, body } = await server.guest.get(path);
      return { status, body };
    },
  });
  const main = /<main.*<\/main>/s.exec(body)?.[0] ?? '';
  const choices = [...linksIn(main), ...optionsIn(main)];
  return {
    total: Object.values(state.answers)[0].body.total,
    counted: choices.filter(({ words }) => countIn(words) !== undefined),
    chips: choices.filter(({ removes }) => removes),
    choices,
  };
}

async function totalAt(search: string) {
  const [path] = serverData({ params: {}, search: new URLSearchParams(search), market: MOROCCO });
  return (await server.guest.get(`${path}&limit=1`)).body.total;
}

test('every count on the page is the number of ads that its tap opens', async () => {
  const taps = fc.array(fc.nat(), { maxLength: 4, size: 'max' });
  const walk = fc.asyncProperty(start, taps, async (typed, taps) => {
    let page = await open(`?${new URLSearchParams(typed)}`);
    for (const tap of taps) {
      const choices = page.counted.length > 0 ? page.counted : page.choices;
      page = await open(choices[tap % choices.length].search);
    }
    for (const { words, search } of page.counted) {
      expect(await totalAt(search), `${words} opens ${search}`).toBe(Number(countIn(words)));
    }
  });
  await fc.assert(walk, { seed: 15, numRuns: 20, endOnFailure: true });
});

test.each([
  ['attr.deal=rent', 'Property'],
  ['category=vehicles&attr.fuel=diesel', 'Cars'],
  ['city=casablanca&radius=30', 'Rabat'],
  ['city=rabat', 'Agdal'],
  ['near=35.8,-5.8&radius=30', 'Rabat'],
  ['q=logan moins de 30000 dh', '20,000'],
  ['category=phones', 'Ray-Ban'],
  ['category=apartments&attr.fuel=diesel', 'Without “Fuel'],
])('with %s, the count of %s is what it opens', async (search, name) => {
  const { counted } = await open(`?${search}`);
  const { words, search: opened } = counted.find((choice) => choice.words.startsWith(name));
  expect((await open(opened)).total).toBe(Number(countIn(words)));
});

test('removing a chip keeps every other chip', async () => {
  const { chips } = await open(
    '?q=logan moins de 30000 dh&category=cars&city=rabat&radius=30&minPrice=5&attr.fuel=diesel&attr.year=2015..',
  );
  expect(chips).toHaveLength(6);
  for (const removed of chips) {
    const others = chips.filter((chip) => chip !== removed).map(({ words }) => words);
    expect((await open(removed.search)).chips.map(({ words }) => words)).toEqual(others);
  }
});
