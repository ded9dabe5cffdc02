import { once } from 'node:events';
import { readFileSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join } from 'node:path';
import sharp from 'sharp';
import { afterEach, describe, expect, test } from 'vitest';
import { MAX_PHOTO_BYTES } from '#domain/limits.ts';
import { DAY_MS, HOUR_MS } from '#domain/timing.ts';
import { checkedAddress, fetchPhoto } from '#server/modules/shops/stock/photos/fetch-photo.ts';
import { HostUnavailable } from '#server/modules/shops/stock/photos/host-pacing.ts';
import { photoImporter } from '#server/modules/shops/stock/photos/import-photos.ts';
import { keepPhotoArchive, keptPhotos } from '#server/modules/shops/stock/photos/kept-archive.ts';
import { photoNames } from '#server/modules/shops/stock/photos/photo-names.ts';
import { openPhotoSource } from '#server/modules/shops/stock/photos/photo-source.ts';
import { retryPhotosLater } from '#server/modules/shops/stock/photos/retry-photos.ts';
import { wordWarning } from '#server/modules/shops/stock/reading/notes.ts';
import { transact } from '#server/platform/feed/write.ts';
import { fileStoreOf } from '#server/platform/storage/file-store-of.ts';
import { scratchFiles, zipOf } from '#tests/support/stock-files.ts';
import { serverForTests } from '#tests/support/test-server.ts';

const server = serverForTests({ PHOTO_FETCH_ALLOW_LOOPBACK: 'on' });
const save = scratchFiles();

/** Its width tells it from the others. */
const picture = (width) =>
  sharp({ create: { width, height: 20, channels: 3, background: 'teal' } })
    .jpeg()
    .toBuffer();

async function widthsOf(ids) {
  const rows = await server.context().db.selectFrom('photos').selectAll().execute();
  return ids.map((id) => rows.find((row) => row.id === id)?.width);
}
const causesOf = ({ warnings }) => warnings.map(({ code, values }) => values?.cause ?? code);

describe('names', () => {
  const files = photoNames([
    ...['x/A12-10.jpg', 'x/a12_2.JPG', 'x/A12.jpg', 'x/A123-1.jpg', 'x/Cafe\u0301.png'],
    ...['B7/front.jpg', 'B8/front.jpg', '2024-17 (1).jpg'],
  ]);

  test('a reference finds its own photos, in the order of their numbers', () => {
    expect(files.ofReference('A12')).toEqual(['x/A12.jpg', 'x/a12_2.JPG', 'x/A12-10.jpg']);
    expect(files.ofReference('b7')).toEqual(['B7/front.jpg']);
    expect(files.ofReference('2024/17')).toEqual(['2024-17 (1).jpg']);
    expect(files.ofReference('A1')).toEqual([]);
  });

  test.each([
    ['café.PNG', ['x/Cafe\u0301.png']],
    ['C:\\Photos\\B8\\front.jpg', ['B8/front.jpg']],
    ['A123-1', ['x/A123-1.jpg']],
    ['front.jpg', ['B7/front.jpg', 'B8/front.jpg']],
  ])('a cell of %s finds %s', (typed, found) => {
    expect(files.named(typed)).toEqual(found);
  });
});

describe('files', () => {
  test('a folder gives photos by reference, and a bad one is only a warning', async () => {
    const { id } = await server.person();
    const folder = dirname(save(await picture(31), 'cars/A12-1.jpg'));
    const cut = (await picture(40)).subarray(0, 100);
    save(cut, 'cars/A12-2.jpg');
    save('words', 'cars/A12-3.jpg');
    save(await picture(32), 'cars/A12-4.jpg');
    symlinkSync(save(await picture(33), 'outside.jpg'), join(folder, 'A12-5.jpg'));
    const source = await openPhotoSource(folder);
    const importer = photoImporter(server.context(), id, { source, fetch: false });

    const photos = await importer.prepare({ reference: 'A12' });
    expect(await widthsOf(photos.ids)).toEqual([31, 32]);
    expect(causesOf(photos)).toEqual(['photo_damaged', 'photo_format']);
    expect(wordWarning(photos.warnings[1], 'en-US')).toMatch(/“A12-3.jpg” was left out\. .*JPEG/);
    expect(readFileSync(join(folder, 'A12-2.jpg'))).toEqual(cut);
    expect(await importer.prepare({ reference: 'B1' })).toEqual({ warnings: [] });
  });

  test('a kept ZIP is planned without work, and only its changed photos are kept again', async () => {
    const { id } = await server.person();
    const context = server.context();
    async function upload(files) {
      await keepPhotoArchive(context, id, save(await zipOf(files)));
      return photoImporter(context, id, { source: await keptPhotos(context, id), fetch: false });
    }
    async function keptCount() {
      await server.runJobs();
      let count = 0;
      for await (const key of fileStoreOf(context.settings).list())
        if (key.startsWith('photo-archives/')) count++;
      return count;
    }
    const row = { photos: ['a.jpg', 'b.jpg', 'c.jpg'] };
    const [a, b, c, changed] = await Promise.all([41, 42, 43, 44].map(picture));

    const first = await upload({ 'a.jpg': a, 'b.jpg': b, 'c.jpg': c, '__MACOSX/._a.jpg': 'x' });
    const { ids } = await first.plan(row);
    expect(await widthsOf(ids)).toEqual([undefined, undefined, undefined]);
    expect(await first.prepare(row)).toEqual({ ids, warnings: [] });

    const second = await upload({ 'b.jpg': b, 'c.jpg': changed });
    expect(await keptCount()).toBe(1);
    const photos = await second.prepare(row, ids);
    expect(await widthsOf(photos.ids)).toEqual([41, 42, 44]);
    expect(causesOf(photos)).toEqual(['photo_missing']);

    server.skip(8 * DAY_MS);
    expect([await keptCount(), await keptPhotos(context, id)]).toEqual([0, undefined]);
  });

  test('a ZIP without photos, or one that leads outside its folder, is refused', async () => {
    await expect(openPhotoSource(save(await zipOf({ 'a.txt': 'x' })))).rejects.toMatchObject({
      code: 'archive_no_photos',
    });
    const zip = (await zipOf({ 'xx/a.jpg': 'x' })).toString('latin1').replaceAll('xx/a', '../a');
    await expect(openPhotoSource(save(Buffer.from(zip, 'latin1')))).rejects.toMatchObject({
      code: 'archive_outside',
    });
  });
});

describe('the guard on addresses', () => {
  const off = { PHOTO_FETCH_ALLOW_LOOPBACK: 'off' };

  test.each([
    'http://127.0.0.1/a.jpg',
    'http://2130706433/a.jpg',
    'http://localhost./a.jpg',
    'http://[::ffff:10.0.0.1]/a.jpg',
    'http://169.254.169.254/a.jpg',
    'http://192.168.1.4/a.jpg',
    'http://nas/a.jpg',
    'http://files.internal/a.jpg',
    'https://shop.example:8443/a.jpg',
    'https://me:secret@shop.example/a.jpg',
    'file:///photos/a.jpg',
    'http://',
  ])('refuses %s', (address) => {
    expect(() => checkedAddress(address, off)).toThrow('photo_address');
  });

  test('allows a public name, and the setting adds loopback alone', () => {
    const on = { PHOTO_FETCH_ALLOW_LOOPBACK: 'on' };
    expect(checkedAddress('http://shop.example/é 1.jpg', off).pathname).toBe('/%C3%A9%201.jpg');
    expect(checkedAddress('http://127.0.0.1:81/a.jpg', on).port).toBe('81');
    expect(() => checkedAddress('http://10.0.0.1/a.jpg', on)).toThrow('photo_address');
  });
});

describe('addresses', () => {
  let site;
  afterEach(() => site.close().closeAllConnections());

  /** A shop's own website. `pages` answers by path, and a path such as /51.jpg is a picture. */
  async function shopWithSite(pages = {}) {
    const asked = [];
    site = createServer(async ({ url }, response) => {
      asked.push(url);
      if (pages[url]) return pages[url](response);
      const width = Number.parseInt(url.slice(1), 10);
      response.writeHead(width ? 200 : 404).end(width ? await picture(width) : '');
    });
    await once(site.listen(0, '127.0.0.1'), 'listening');
    const origin = `http://127.0.0.1:${site.address().port}`;
    const shop = await server.person();
    const prepare = (paths, fetch = true) =>
      photoImporter(server.context(), shop.id, { fetch }).prepare({
        photos: paths.map((path) => origin + path),
      });
    return { shop, origin, asked, prepare };
  }
  const redirect = (location) => (response) => response.writeHead(302, { location }).end();

  test('are fetched only when the shop asks, and only once', async () => {
    const { asked, prepare } = await shopWithSite({ '/old': redirect('/52.jpg') });
    const paths = ['/51.jpg', '/old'];
    expect(await prepare(paths, false)).toEqual({ warnings: [{ code: 'photos_not_fetched' }] });
    const photos = await prepare(paths);
    expect(await widthsOf(photos.ids)).toEqual([51, 52]);
    expect(await prepare(paths)).toEqual(photos);
    expect(asked).toEqual(['/51.jpg', '/old', '/52.jpg']);
  });

  test('that give no photo are warnings, and each redirect is checked', async () => {
    const { asked, prepare } = await shopWithSite({
      '/page': (response) => response.end('<html>'),
      '/huge': (response) => response.write(Buffer.alloc(MAX_PHOTO_BYTES + 1)),
      '/loop': redirect('/loop'),
      '/away': (response) => redirect(`http://me@127.0.0.1:${site.address().port}/9.jpg`)(response),
    });
    const photos = await prepare(['/gone', '/page', '/huge', '/loop', '/away', '/53.jpg']);
    expect(causesOf(photos)).toEqual([
      'photo_status',
      'photo_format',
      'file_too_large',
      'photo_redirects',
      'photo_address',
    ]);
    expect([await widthsOf(photos.ids), photos.later]).toEqual([[53], undefined]);
    expect(asked).not.toContain('/9.jpg');
  });

  test('that answer too slowly are given up for now', async () => {
    const { shop, origin } = await shopWithSite({ '/slow': (response) => response.write('x') });
    await expect(fetchPhoto(server.context(), shop.id, `${origin}/slow`, 100)).rejects.toThrow(
      HostUnavailable,
    );
  });

  test('of a host that is down wait in a job, which outlasts a restart', async () => {
    const down = (response) => response.writeHead(503, { 'retry-after': '30' }).end();
    const pages = { '/55.jpg': down };
    const { shop, asked, prepare } = await shopWithSite(pages);
    const { ids, later, warnings } = await prepare(['/54.jpg', '/55.jpg', '/56.jpg']);
    expect(causesOf({ warnings })).toEqual(['photo_later', 'photo_later']);
    expect(asked).toEqual(['/54.jpg', '/55.jpg']);

    const [ad, edited] = [await shop.postAd({ photos: ids }), await shop.postAd({ photos: ids })];
    await transact(server.context(), async (write) => {
      for (const { id } of [ad, edited])
        await retryPhotosLater(write, id, later, { trusted: false });
    });
    await shop.patch(`/listings/${edited.id}`, { photos: [] });
    server.skip(HOUR_MS);
    await server.runJobs();
    delete pages['/55.jpg'];
    await server.restart();
    server.skip(HOUR_MS);
    await server.runJobs();

    const owner = await server.signIn(shop.id);
    const widthsIn = async ({ id }) =>
      (await owner.get(`/listings/${id}`)).data.photos.map(({ width }) => width);
    expect([await widthsIn(ad), await widthsIn(edited)]).toEqual([[54, 55, 56], []]);
  });
});
