import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import sharp from 'sharp';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { openApp } from '#server/app.ts';
import { backUp } from '#server/cli/backup/back-up.ts';
import { readSettings } from '#server/platform/settings.ts';
import { apiClient } from '#tests/support/api-client.ts';
import { restoreInto } from '#tests/support/restore-into.ts';
import { temporaryStore } from '#tests/support/temporary-store.ts';
import { serverForTests, startTestServer } from '#tests/support/test-server.ts';

// The source is SQLite, so that a run on PostgreSQL also moves a store from one to the other.
const source = serverForTests({ DATABASE_URL: '' });
let file;
let seller;
let ad;
let cursor;

async function emptyStore() {
  const store = await temporaryStore();
  onTestFinished(store.remove);
  return store.environment;
}

async function serveRestored(backup) {
  const environment = await emptyStore();
  await restoreInto(environment, backup);
  const server = await startTestServer(environment);
  onTestFinished(server.stop);
  await server.runJobs();
  return server;
}

beforeAll(async () => {
  seller = await source.person();
  const buyer = await source.person();
  const form = new FormData();
  const picture = sharp({ create: { width: 60, height: 40, channels: 3, background: 'teal' } });
  form.set('file', new Blob([await picture.jpeg().toBuffer()]), 'rug.jpg');
  const photo = (await seller.post('/photos', form)).data;
  ad = await seller.postAd({ title: 'زربية صوف', photos: [photo.id] });
  const say = (content) => buyer.post('/messages', { listingId: ad.id, content });
  await say('Line one\nline two\u2028é');

  file = join(source.context().settings.DATA_DIR, 'backup.gz');
  let saving = true;
  const saved = backUp(source.context(), file, () => {}).finally(() => {
    saving = false;
  });
  while (saving) await say('Written during the backup');
  await saved;
  cursor = (await seller.get('/sync')).data.cursor;
});

test('a backup made while people write brings back accounts, sessions, ads, photos and whole threads', async () => {
  const first = await serveRestored(file);
  const again = join(first.context().settings.DATA_DIR, 'again.gz');
  await backUp(first.context(), again, () => {});

  for (const server of [first, await serveRestored(again)]) {
    const asSeller = apiClient(() => server.url, seller.accessToken);
    expect((await asSeller.get(`/listings/${ad.id}`)).data).toEqual(ad);
    expect(
      (await server.guest.post('/auth/refresh', { refreshToken: seller.refreshToken })).status,
    ).toBe(200);
    expect((await fetch(server.url + ad.photos[0].url)).status).toBe(200);
    const [conversation] = (await asSeller.get('/messages/conversations')).data;
    const messages = (await asSeller.get(`/messages/listing/${ad.id}?limit=100`)).data;
    expect(messages[0].content).toBe('Line one\nline two\u2028é');
    expect([conversation.lastSeq, conversation.unreadCount]).toEqual([
      messages.length,
      messages.length,
    ]);
    await expect
      .poll(async () => (await server.guest.get('/listings?q=زربية')).data)
      .toMatchObject([{ id: ad.id }]);
    expect((await asSeller.get(`/sync?since=${cursor}`)).data.reset).toBe(true);
  }
});

test('a damaged file is refused, and the store can still take a sound one', async () => {
  const environment = await emptyStore();
  const bytes = await readFile(file);
  const flipped = Buffer.from(bytes);
  flipped[bytes.length >> 1] ^= 1;
  const withoutEnd = gzipSync(gunzipSync(bytes).toString().replace('{"end":true}\n', ''));
  for (const damaged of [
    bytes.subarray(0, -9),
    flipped,
    withoutEnd,
    Buffer.from('hello'),
    Buffer.alloc(0),
  ]) {
    await writeFile(`${file}.bad`, damaged);
    await expect(restoreInto(environment, `${file}.bad`)).rejects.toThrow('damaged');
  }
  await expect(restoreInto(environment, file)).resolves.toMatchObject({
    files: expect.any(Number),
  });
});

test('a store that was only started counts as empty, and one with accounts is refused', async () => {
  const environment = await emptyStore();
  await (await openApp(readSettings(environment))).close();
  await restoreInto(environment, file);
  await expect(restoreInto(environment, file)).rejects.toThrow('not empty');
});

test('a backup or a store from a newer version is refused', async () => {
  const environment = await emptyStore();
  const text = gunzipSync(await readFile(file)).toString();
  await writeFile(
    `${file}.new`,
    gzipSync(text.replace('"migrations":[', '"migrations":["999-future",')),
  );
  await expect(restoreInto(environment, `${file}.new`)).rejects.toThrow('newer version');

  const context = await openApp(readSettings(environment));
  await context.store.transaction((db) =>
    db.insertInto('migrations').values({ name: '999-future' }).execute(),
  );
  await context.close();
  await expect(openApp(readSettings(environment))).rejects.toThrow('newer version');
});
