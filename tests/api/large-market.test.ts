import { expect, test } from 'vitest';
import { importSite } from '#server/modules/market/site-file/site-file.ts';
import { renderPage } from '#src/app/render-page.tsx';
import { serverForTests } from '#tests/support/test-server.ts';

const server = serverForTests({ COUNTRY: 'TN' });
const many = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const named = (id) => ({ id, names: { en: `Name of ${id}`, fr: `Nom de ${id}`, ar: `اسم ${id}` } });

test('a page carries only what it shows of 300 categories and 5,000 places', async () => {
  const attributes = many(5, (at) => ({
    ...named(`field${at}`),
    kind: 'choice',
    onCard: at === 0,
    options: many(10, (at) => named(`option${at}`)),
  }));
  await importSite(
    server.context(),
    {
      categories: many(300, (at) => ({
        ...named(`kind${at}`),
        parentId: at < 20 ? null : `kind${at % 20}`,
        attributes: at < 20 ? [] : attributes,
      })),
      places: many(5000, (at) => ({
        ...named(`town${at}`),
        districts: many(2, (part) => named(`town${at}-${part}`)),
      })),
    },
    'site.json',
  );
  const seller = await server.person();
  const ad = await seller.postAd({
    category: 'kind299',
    city: 'town4999',
    district: 'town4999-1',
    attributes: { field0: 'option7', field4: 'option8' },
  });
  const [site, market] = [(await seller.get('/site')).data, (await seller.get('/market')).data];

  for (const [path, search, shown] of [
    ['/', '', 'Name of option7'],
    ['/browse', '', 'Another city'],
    ['/browse', '?category=kind19&typedCity=Nom de town4999', 'Name of field4'],
    [`/listings/${ad.id}`, '', 'Name of option8'],
  ]) {
    const ask = (at) => server.guest.get(at).then(({ status, body }) => ({ status, body }));
    const page = await renderPage({
      path,
      search,
      locale: 'en-US',
      site,
      market,
      publicUrl: server.url,
      ask,
    });
    expect(page.body).toContain('Name of town4999, Name of town4999-1');
    expect(page.body).toContain(shown);
    expect(JSON.stringify(page.state.market).length, path + search).toBeLessThan(
      JSON.stringify(market).length / 20,
    );
  }
});
