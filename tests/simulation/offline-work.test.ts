import { describe, expect, test } from 'vitest';
import { newId } from '#domain/ids.ts';
import { recentlyViewed } from '#src/db/caches.ts';
import { inbox } from '#src/db/queries/inbox.ts';
import { myListing } from '#src/db/queries/my-listings.ts';
import { thread } from '#src/db/queries/thread.ts';
import { unreadCounts } from '#src/db/queries/unread-counts.ts';
import { outbox } from '#src/db/queries/unsent.ts';
import { PASSWORD } from '../support/test-server.ts';
import { first, scenes } from './scene.ts';
import { AD, PHOTO } from './user-steps.ts';

const scene = scenes();

describe('ads', () => {
  test('an ad posted and edited offline is one ad, whose photos go on after a cut', async () => {
    const { link, tab, pass, perform, read, as, buyer } = await scene();
    link.goDown();
    await pass(1);
    const id = newId();
    const photos = [await tab.engine.addPhoto(PHOTO), await tab.engine.addPhoto(PHOTO)];
    await perform('createListing', { id, fields: { ...AD, title: 'Brass lamp', photos } });
    await perform('editListing', { id, changes: { price: 250 }, base: { price: AD.price } });
    expect(await read(myListing, id)).toMatchObject({ price: 250, onServer: false, unsent: [{}] });

    link.rule = first(`POST /photos?id=${photos[1]}`, 'reset-after-commit');
    link.comeBack();
    await pass(15);
    const uploads = link.log.filter((label) => label.startsWith('POST /photos'));
    expect(uploads.map((label) => label.split('=')[1])).toEqual([...photos, photos[1]]);
    const ad = { id, price: 250, photos: photos.map((photo) => ({ id: photo })) };
    expect(await as(buyer, 'GET', '/users/listings')).toMatchObject([ad]);
    expect(await read(myListing, id)).toMatchObject({ ...ad, onServer: true, unsent: [] });
  });

  test('photos are stored as bytes, and an ad that fails for one names it', async () => {
    const { device, tab, pass, perform, read } = await scene();
    const photos = [
      await tab.engine.addPhoto(PHOTO),
      await tab.engine.addPhoto(PHOTO.slice(0, 40)),
    ];
    const stored = Object.values(await device.db.photos.get(photos[0]));
    expect(stored.filter((value) => value instanceof Blob)).toEqual([]);

    await perform('createListing', { id: newId(), fields: { ...AD, photos } });
    await pass(15);
    const [{ delivery }] = await read(outbox);
    expect(delivery.reason.code).toBe('photo_damaged');
    expect(Object.keys(delivery.reason.fields)).toEqual([photos[1]]);
  });

  test('edits from two devices merge by field, and a clash waits for the user', async () => {
    const { link, tab, pass, perform, read, as, buyer } = await scene();
    const { id } = await as(buyer, 'POST', '/listings', { ...AD, title: 'Brass lamp' });
    await pass(1);
    link.goDown();
    await perform('editListing', { id, changes: { price: 250 }, base: { price: AD.price } });
    await perform('editListing', { id, changes: { title: 'Mine' }, base: { title: 'Brass lamp' } });
    await as(buyer, 'PATCH', `/listings/${id}`, { title: 'Theirs' });
    link.comeBack();
    await pass(10);
    const { unsent, ...ad } = await read(myListing, id);
    expect(ad).toMatchObject({ price: 250, title: 'Theirs' });
    expect(unsent).toMatchObject([{ delivery: { reason: { code: 'edit_conflict' } } }]);
    const payload = { id, changes: { title: 'Mine' }, base: { title: 'Theirs' } };
    await tab.engine.replace(unsent[0].id, { type: 'editListing', payload });
    await pass(3);
    expect(await as(buyer, 'GET', `/listings/${id}`)).toMatchObject({ title: 'Mine' });
  });

  test('ads that were seen can be read and searched offline', async () => {
    const { link, tab, device, pass, until, as, seller } = await scene();
    const ad = await as(seller, 'POST', '/listings', { ...AD, title: 'Réfrigérateur Samsung' });
    const { load, answerFromDevice, viewListing } = tab.engine;
    const path = `/listings/${ad.id}`;
    await until(load(path));
    link.goDown('portal');
    await pass(1);
    await expect(until(load(path))).rejects.toMatchObject({ code: 'network' });
    expect(await answerFromDevice(path)).toEqual({ data: ad });
    expect(await answerFromDevice('/listings?q=frigo')).toMatchObject({ data: [{ id: ad.id }] });
    expect(await answerFromDevice('/listings?q=frigo&maxPrice=100')).toMatchObject({ total: 0 });
    await viewListing(ad);
    expect(await recentlyViewed(device)).toEqual([ad]);
  });

  test('a search offline knows the admins’ synonyms', async () => {
    const { link, tab, pass, until, as, seller, server } = await scene();
    const ad = await as(seller, 'POST', '/listings', { ...AD, title: 'Mokahla ancienne' });
    const synonyms = { id: newId(), words: '["mokahla","tromblon"]', created_at: ad.createdAt };
    await until(
      server
        .context()
        .store.transaction((db) => db.insertInto('synonyms').values(synonyms).execute()),
    );
    await until(tab.engine.load('/listings'));
    await pass(1);
    link.goDown();
    const found = await tab.engine.answerFromDevice('/listings?q=tromblon');
    expect(found).toMatchObject({ data: [{ id: ad.id }] });
  });
});

describe('conversations', () => {
  test('one started and starred offline shows its ad at once, and arrives starred', async () => {
    const { link, tab, pass, postAd, threadOn, write, perform, read, seller } = await scene();
    const ad = await postAd();
    await tab.engine.viewListing(ad);
    link.goDown();
    await pass(1);
    const { conversationId } = threadOn(ad);
    await write('Is it free?', threadOn(ad));
    await perform('setImportant', { conversationId, important: true });
    const item = { listing: { title: ad.title }, peer: { id: seller.id }, important: true };
    expect((await read(inbox))[0]).toMatchObject({ ...item, unsent: 'waiting' });
    link.rule = first('up send_message', 'slow');
    link.comeBack();
    await pass(15);
    expect((await read(inbox))[0]).toMatchObject({ ...item, lastSeq: 1 });
    expect(await read(outbox)).toEqual([]);
  });

  test('a message goes from sent to delivered to read, and typing shows meanwhile', async () => {
    const { world, seller, tab, pass, write, states, first: ref } = await scene();
    await write('Salam');
    await pass(1);
    expect(await states()).toEqual(['sent']);
    const phone = world.addDevice();
    const theirs = phone.openTab();
    await phone.signIn(theirs, seller);
    await pass(2);
    expect(await states()).toEqual(['delivered']);
    await theirs.engine.openThread(ref.conversationId);
    for (let keys = 0; keys < 5; keys++) await theirs.engine.typing(ref.conversationId);
    await pass(2);
    expect([await states(), tab.typing]).toEqual([['read'], [ref.conversationId]]);
  });

  test('the unread count rises for others’ messages, unless the thread is open or the ad sold', async () => {
    const { tab, pass, write, reply, read, as, seller, first: ref } = await scene();
    const unreadAfter = async (step) => {
      await step;
      await pass(1);
      return (await read(unreadCounts)).messages;
    };
    expect(await unreadAfter(write('Mine'))).toBe(0);
    expect(await unreadAfter(reply('Theirs'))).toBe(1);
    expect(await read(unreadCounts)).toEqual({ messages: 1, notifications: 1, badge: 1 });
    expect(await unreadAfter(tab.engine.openThread(ref.conversationId))).toBe(0);
    expect(await unreadAfter(reply('While open'))).toBe(0);
    await tab.engine.openThread(null);
    await as(seller, 'POST', `/listings/${ref.listingId}/status`, { status: 'sold' });
    const before = await unreadAfter();
    expect(await unreadAfter(reply('After the sale'))).toBe(before);
  });

  test('a new device holds each thread’s newest page, and fetches older ones on demand', async () => {
    const { world, buyer, seller, pass, until, first: ref } = await scene();
    const api = await world.apiOf(seller);
    for (let sent = 1; sent < 60; sent++) await api('POST', '/messages', { ...ref, content: 'm' });
    const laptop = world.addDevice();
    const tab = laptop.openTab();
    await laptop.signIn(tab, buyer);
    await pass(2);
    const held = async () => {
      const { messages, hasOlder } = await laptop.read(buyer, thread, ref.conversationId, 100);
      return [messages.length, hasOlder];
    };
    expect([await held(), tab.alerts]).toEqual([[50, true], []]);
    await until(tab.engine.loadOlder(ref.conversationId, 100));
    expect(await held()).toEqual([60, false]);
  });

  test('once the socket’s retries are spent it says so, keeps the message, and tries anew', async () => {
    const { link, tab, pass, write, states, arrived } = await scene();
    link.rule = (label) => (label.startsWith('up connect') ? 'refuse' : undefined);
    for (const connection of link.connections) connection.cut();
    await write('Kept');
    await pass(300);
    expect(tab.connection).toMatchObject({ online: true, realtimeUnavailable: true });
    expect(await states()).toEqual(['waiting']);
    link.rule = undefined;
    await write('Again');
    await pass(1);
    expect(await arrived()).toEqual(['Kept', 'Again']);
  });

  test('a conversation that is stuck keeps its order, and holds up no other', async () => {
    const { link, tab, pass, write, perform, startThread, arrived, first: ref } = await scene();
    const other = await startThread();
    const detail = { kind: 'photo', photoId: await tab.engine.addPhoto(PHOTO) };
    link.rule = first('POST /photos', 'too-many', 5);
    await perform('sendMessage', { ...ref, content: 'Photo', detail });
    await write('After the photo');
    await write('Elsewhere', other);
    await pass(9);
    expect([await arrived(), await arrived(other)]).toEqual([[], ['Elsewhere']]);
    await pass(3);
    expect(await arrived()).toEqual(['Photo', 'After the photo']);
  });

  test('a cursor that the server cannot continue reloads the copy and keeps the outbox', async () => {
    const { link, device, pass, write, texts, first: ref } = await scene();
    link.goDown();
    await pass(1);
    await write('Kept');
    await device.db.cursor.toCollection().modify({ epoch: 'restored' });
    await device.db.message.put({ ...ref, id: 'gone', seq: 7, content: 'Not in the backup' });
    link.comeBack();
    await pass(10);
    expect(await texts()).toEqual(['Kept']);
  });

  test('a visible tab catches up every 30 s, and a hidden one does not', async () => {
    const { link, tab, pass } = await scene();
    const catchUpsIn = async (seconds) => {
      link.log.length = 0;
      await pass(seconds);
      return link.log.filter((label) => label.startsWith('GET /sync')).length;
    };
    expect(await catchUpsIn(90)).toBe(3);
    await tab.engine.setVisible(false);
    expect(await catchUpsIn(90)).toBe(0);
  });
});

describe('tabs and sessions', () => {
  test('without Web Locks, two tabs still send each message once and in order', async () => {
    const { device, tab, pass, write, arrived } = await scene({ locks: false });
    const second = device.openTab();
    await pass(1);
    for (const [index, from] of [tab, second, tab].entries())
      await write(`m${index}`, undefined, from);
    await pass(2);
    expect(await arrived()).toEqual(['m0', 'm1', 'm2']);
  });

  test('a session without remember-me reaches other tabs, and its copy goes with the last', async () => {
    const { device, buyer, pass } = await scene({ remember: false });
    const second = device.openTab();
    await pass(1);
    expect([second.userId, device.localItems.has('authData')]).toEqual([buyer.id, false]);
    for (const tab of device.tabs) tab.kill();
    const later = device.openTab();
    await pass(2);
    expect([later.userId, await device.db.message.count()]).toEqual([undefined, 0]);
  });

  test('a logout and a login in one tab are followed by the other', async () => {
    const { device, tab, buyer, pass, until, read } = await scene();
    const second = device.openTab();
    await pass(1);
    await until(tab.engine.logout());
    await pass(1);
    expect([second.userId, second.signOuts.length]).toEqual([undefined, 1]);
    const wrong = tab.engine.login({ email: buyer.email, password: 'not it' }, true);
    await expect(until(wrong)).rejects.toMatchObject({ code: 'wrong_credentials', status: 401 });
    await until(tab.engine.login({ email: buyer.email, password: PASSWORD }, true));
    await pass(2);
    expect([second.userId, (await read(inbox)).length]).toEqual([buyer.id, 1]);
  });

  test.each(['the network’s return', 'the next start'])(
    'a logout made offline reaches the server at %s',
    async (when) => {
      const { server, device, link, tab, pass, until } = await scene();
      const { accessToken } = tab.auth.current;
      const status = async () =>
        (await server.guest.get('/users/profile', { authorization: `Bearer ${accessToken}` }))
          .status;
      link.goDown();
      await until(tab.engine.logout());
      await pass(5);
      expect(await status()).toBe(200);
      link.comeBack();
      if (when === 'the next start') {
        tab.kill();
        device.openTab();
      }
      await pass(6);
      expect([await status(), await device.db.owedLogout.count()]).toEqual([401, 0]);
    },
  );

  test('an account deleted elsewhere is wiped from the device', async () => {
    const { device, tab, buyer, pass, as } = await scene();
    await tab.engine.saveDraft('ad', 'Half written');
    await as(buyer, 'DELETE', '/users/profile', { password: PASSWORD });
    await pass(35);
    expect(tab.signOuts).toEqual(['expired']);
    expect([await device.db.message.count(), await device.db.drafts.count()]).toEqual([0, 0]);
  });
});
