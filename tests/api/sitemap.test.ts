import { expect, test } from 'vitest';
import { newId } from '#domain/ids.ts';
import { transact } from '#server/platform/feed/write.ts';
import { LISTINGS_PER_SITEMAP } from '#server/site/sitemap.ts';
import { serverForTests } from '#tests/support/test-server.ts';

const ORIGIN = 'https://market.example';
const COPIES_PER_INSERT = 500;
const server = serverForTests({ PUBLIC_URL: ORIGIN });

async function pathsIn(path) {
  const xml = await (await fetch(server.url + path)).text();
  return [...xml.matchAll(/<loc>(.*?)<\/loc>/g)].map(([, address]) => address.replace(ORIGIN, ''));
}

function copyListing(id, count) {
  return transact(server.context(), async ({ db }) => {
    const row = await db.selectFrom('listings').selectAll().where('id', '=', id).executeTakeFirst();
    const copy = () => ({ ...row, id: newId(), client_id: null });
    for (let done = 0; done < count; done += COPIES_PER_INSERT) {
      const copies = Array.from({ length: COPIES_PER_INSERT }, copy);
      await db.insertInto('listings').values(copies).execute();
    }
  });
}

test('robots.txt names the sitemap at the public address', async () => {
  const robots = await (await fetch(`${server.url}/robots.txt`)).text();
  expect(robots).toContain(`Sitemap: ${ORIGIN}/sitemap.xml`);
});

test('the sitemap lists the public pages in each language, and no private one', async () => {
  const paths = await pathsIn('/sitemaps/pages.xml');
  expect(paths).toEqual(expect.arrayContaining(['/', '/browse', '/help?lang=ar']));
  expect(paths).not.toContain('/messages');
});

test('the sitemap is paged, and lists each approved ad once', async () => {
  const seller = await server.person();
  const [approved, deleted] = [await seller.postAd(), await seller.postAd()];
  await seller.delete(`/listings/${deleted.id}`);
  await copyListing(approved.id, LISTINGS_PER_SITEMAP);

  const [, ...pages] = await pathsIn('/sitemap.xml');
  expect(pages).toEqual(['/sitemaps/listings-1.xml', '/sitemaps/listings-2.xml']);
  const paths = (await Promise.all(pages.map(pathsIn))).flat();
  expect([paths.length, new Set(paths).size]).toEqual(Array(2).fill(LISTINGS_PER_SITEMAP + 1));
  expect(paths).toContain(`/listings/${approved.id}`);
  expect(paths).not.toContain(`/listings/${deleted.id}`);
  expect((await fetch(`${server.url}/sitemaps/listings-3.xml`)).status).toBe(404);
});
