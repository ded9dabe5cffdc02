import { cp, mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { conversationIdOf, newId } from '#domain/ids.ts';
import { SECOND_MS } from '#domain/timing.ts';
import { backUp } from '#server/cli/backup/back-up.ts';
import { sqlitePath } from '#server/platform/database/sqlite-store.ts';
import { AD, PHOTO, VOICE } from '#tests/simulation/user-steps.ts';
import { World } from '#tests/simulation/world.ts';
import { fileForm } from '#tests/support/marketplace.ts';
import { PASSWORD } from '#tests/support/test-server.ts';
import { dumpDatabase } from './indexeddb-dump.ts';
import { runAShop } from './run-a-shop.ts';

/** A seller with an ad, and a buyer who has asked about it, kept it and saved a search. */
async function trade(world) {
  const person = (username) => world.server.person({ username, email: `${username}@example.test` });
  const [seller, buyer] = [await person('seller'), await person('buyer')];
  const photo = (await seller.post('/photos', fileForm(PHOTO))).data;
  const { id: listingId } = await seller.postAd({ title: 'Réfrigérateur', photos: [photo.id] });
  const { conversationId } = (await buyer.post('/messages', { listingId, content: 'السلام' })).data;
  await seller.post('/messages', { listingId, conversationId, content: 'Bonjour' });
  await buyer.put(`/favourites/${listingId}`);
  await buyer.post('/saved-searches', { query: 'q=velo' });
  return { buyer, thread: { listingId, conversationId } };
}

/** The buyer's device, which goes offline, then queues two messages and an ad and keeps a draft. */
async function workOffline(world, buyer, thread, shop) {
  const { time } = world;
  const device = world.addDevice();
  const tab = device.openTab();
  await device.signIn(tab, buyer);
  await time.pass(3 * SECOND_MS);
  device.link.goDown();
  await time.pass(SECOND_MS);

  const perform = (type, payload) => time.until(tab.engine.perform({ type, payload }));
  await perform('sendMessage', { ...thread, content: 'Written offline' });
  const recording = { id: newId(), bytes: VOICE, seconds: 0.5, waveform: [1, 99] };
  const detail = { kind: 'voice', voiceId: recording.id, waveform: recording.waveform };
  const toShop = {
    listingId: shop.listingId,
    conversationId: conversationIdOf(shop.listingId, buyer.id),
  };
  const payload = { ...toShop, content: 'Voice message', detail };
  await time.until(tab.engine.sendVoice(recording, { type: 'sendMessage', payload }, 'voice'));
  const photos = [await tab.engine.addPhoto(PHOTO)];
  await perform('createListing', { id: newId(), fields: { ...AD, title: 'Brass lamp', photos } });
  await tab.engine.saveDraft(`message:${thread.conversationId}`, {
    text: 'Half a thought',
    photos: [],
  });
  await time.settle();
  return {
    localStorage: [...device.localItems],
    indexedDB: await dumpDatabase(device.indexedDB, device.db.name),
  };
}

async function copyDataFolder(from, to) {
  const store = new Database(sqlitePath(from));
  store.exec('pragma wal_checkpoint(truncate)');
  await cp(from, to, { recursive: true, filter: (path) => !/-(wal|shm)$/.test(path) });
  store.close();
}

export async function makeFixtures(folder: string) {
  await rm(folder, { recursive: true, force: true });
  await mkdir(folder, { recursive: true });
  const write = (name, value) =>
    writeFile(join(folder, name), `${JSON.stringify(value, null, 1)}\n`);

  const world = await World.create();
  const { buyer, thread } = await trade(world);
  const shop = await runAShop(world.server);
  await write('device.json', await workOffline(world, buyer, thread, shop));
  await world.server.runJobs();

  const context = world.server.context();
  await backUp(context, join(folder, 'joutia.backup'), () => {});
  await copyDataFolder(context.settings.DATA_DIR, join(folder, 'data'));
  await write('facts.json', {
    madeAt: context.now(),
    ...thread,
    shop,
    buyer: {
      id: buyer.id,
      email: buyer.email,
      password: PASSWORD,
      refreshToken: buyer.refreshToken,
    },
    pushKey: (await buyer.get('/notifications/push/key')).data,
  });
  await world.end();
}
