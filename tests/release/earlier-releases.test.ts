import { readdirSync, readFileSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { SECOND_MS } from '#domain/timing.ts';
import { drafts, outbox } from '#src/db/queries/unsent.ts';
import { World } from '#tests/simulation/world.ts';
import { apiClient } from '#tests/support/api-client.ts';
import { restoreInto } from '#tests/support/restore-into.ts';
import { stockKeeper } from '#tests/support/stock-keeper.ts';
import { temporaryStore } from '#tests/support/temporary-store.ts';
import { loadDatabase } from './indexeddb-dump.ts';
import { stockFile } from './run-a-shop.ts';

const FIXTURES = join(import.meta.dirname, '../fixtures');
const RELEASES = readdirSync(FIXTURES).filter((name) => name.startsWith('release-'));

async function expectShop(server, { login, listingId, voucher, voiceId }) {
  const { user } = (await server.guest.post('/auth/login', login)).data;
  const dealer = await stockKeeper(server, user.id);
  expect((await server.guest.get('/shops/atlas')).text).toContain('Atlas Auto');
  expect((await server.guest.get('/listings?q=logan')).body.featured).toMatchObject([
    { id: listingId },
  ]);
  expect((await dealer.post('/wallet/redeem', { code: voucher })).data.balance).toBe(120);
  expect((await dealer.get(`/voice/${voiceId}`)).headers.get('content-type')).toBe('audio/mpeg');
  await dealer.import(stockFile(75_000));
  expect(await dealer.ads()).toMatchObject([{ id: listingId, reference: 'A12', price: 75_000 }]);
}

describe.each(RELEASES)('what %s left', (release) => {
  const path = (name) => join(FIXTURES, release, name);
  const read = (name) => JSON.parse(readFileSync(path(name), 'utf8'));
  // `shop` is there from release 3 on.
  const { madeAt, buyer, listingId, pushKey, shop } = read('facts.json');

  // Sessions and ads expire, so the tests run on the day that the fixtures were made.
  beforeAll(() => void vi.setSystemTime(madeAt));
  afterAll(() => void vi.useRealTimers());

  async function worldOn({ postgres }, fill) {
    const [world, store] = [await World.create(), await temporaryStore({ postgres })];
    onTestFinished(() => world.end().then(store.remove));
    await fill(store.environment);
    await world.server.restart(store.environment);
    await world.server.runJobs();
    return world;
  }
  const onDataFolder = () =>
    worldOn({ postgres: false }, ({ DATA_DIR }) => cp(path('data'), DATA_DIR, { recursive: true }));
  const onBackup = () => worldOn({}, (store) => restoreInto(store, path('joutia.backup')));

  describe.each([
    ['data folder', onDataFolder],
    ['backup', onBackup],
  ])('its %s', (_name, open) => {
    test('holds the accounts, sessions, keys, ads, photos and threads', async () => {
      const { server } = await open();
      const { url, guest } = server;
      expect((await guest.post('/auth/login', buyer)).status).toBe(200);
      const { accessToken } = (await guest.post('/auth/refresh', buyer)).data;
      const get = async (route) => (await apiClient(() => url, accessToken).get(route)).data;

      const [ad] = await get('/listings?q=frigo');
      expect(ad).toMatchObject({ id: listingId, title: 'Réfrigérateur', price: 300 });
      expect((await fetch(url + ad.photos[0].url)).headers.get('content-type')).toBe('image/webp');
      const thread = await get(`/messages/listing/${listingId}`);
      expect(thread.map(({ content }) => content)).toEqual(['السلام', 'Bonjour']);
      expect(await get('/favourites')).toHaveLength(1);
      expect(await get('/saved-searches')).toHaveLength(1);
      expect(await get('/notifications/push/key')).toEqual(pushKey);
      if (shop) await expectShop(server, shop);
    });

    test('takes the outbox of its device, which stays signed in and keeps its draft', async () => {
      const world = await open();
      const device = world.addDevice();
      const { indexedDB, localStorage } = read('device.json');
      await loadDatabase(device.indexedDB, indexedDB);
      for (const [key, value] of localStorage) device.localItems.set(key, value);
      expect(await device.read(buyer, outbox)).toHaveLength(shop ? 3 : 2);

      device.openTab();
      await world.time.pass(30 * SECOND_MS);
      const call = await world.apiOf(buyer);
      const thread = await call('GET', `/messages/listing/${listingId}`);
      expect(thread.slice(2)).toMatchObject([{ content: 'Written offline' }]);
      if (shop) {
        const [spoken] = await call('GET', `/messages/listing/${shop.listingId}`);
        expect(spoken.attachment).toMatchObject({ kind: 'voice', waveform: [1, 99] });
      }
      const ads = await call('GET', '/users/listings');
      expect(ads).toMatchObject([{ title: 'Brass lamp', photos: [{ width: 64 }] }]);
      expect(await device.read(buyer, outbox)).toEqual([]);
      expect(await device.read(buyer, drafts, '')).toMatchObject([
        { value: { text: 'Half a thought' } },
      ]);
      expect(world.surprises).toEqual([]);
    });
  });
});
