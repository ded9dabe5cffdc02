import 'fake-indexeddb/auto';
import { Dexie, liveQuery } from 'dexie';
import { forceCloseDatabase, IDBKeyRange } from 'fake-indexeddb';
import { describe, expect, test } from 'vitest';
import { DAY_MS, HOUR_MS } from '#domain/timing.ts';
import { loadChanges } from '#server/platform/feed/read-feed.ts';
import { applyChanges } from '#src/db/apply-changes.ts';
import { inbox } from '#src/db/queries/inbox.ts';
import { notifications } from '#src/db/queries/notifications.ts';
import { thread } from '#src/db/queries/thread.ts';
import { unreadCounts } from '#src/db/queries/unread-counts.ts';
import { draft, outbox } from '#src/db/queries/unsent.ts';
import { first, scenes } from './scene.ts';

const scene = scenes();
const numbered = (length, name = 'm') => Array.from({ length }, (_, index) => `${name}${index}`);

/** What the server would push for a user's newest message. */
async function pushFor({ server }, user) {
  const context = server.context();
  const feed = context.db.selectFrom('changes').selectAll().where('user_id', '=', user.id);
  const rows = await feed.orderBy('position', 'desc').limit(3).execute();
  return [await loadChanges(context, user.id, rows), { via: 'push', epoch: context.feedEpoch }];
}

describe('away and back', () => {
  test.each(['refuse', 'hang', 'portal'])(
    'after an hour without a network (%s), it sends within seconds, unprompted',
    async (outage) => {
      const { link, tab, pass, write, arrived, states } = await scene();
      link.goDown(outage);
      await write('Still there?');
      await pass(3600);
      expect(tab.connection).toMatchObject({ online: false, realtimeUnavailable: false });
      expect(await states()).toEqual(['waiting']);
      link.comeBack();
      // At worst, a call that hangs must first reach its time limit.
      await pass(outage === 'hang' ? 12 : 6);
      expect(await arrived()).toEqual(['Still there?']);
      expect(tab.connection).toMatchObject({ online: true, messages: 'connected' });
    },
  );

  test.each(['bad-gateway', 'refuse'])(
    'a write that fails on its own route alone (%s) backs off, and arrives in the end',
    async (fate) => {
      const { link, pass, perform, read, seller, buyer, as } = await scene();
      const call = `PUT /follows/${seller.id}`;
      link.rule = first(call, fate, Infinity);
      await perform('setFollow', { user: { id: seller.id }, on: true });
      await pass(120);
      const tries = link.log.filter((label) => label === call).length;
      expect(tries).toBeGreaterThan(4);
      expect(tries).toBeLessThan(12);
      link.rule = undefined;
      await pass(40);
      expect(await read(outbox)).toEqual([]);
      expect(await as(buyer, 'GET', '/follows')).toHaveLength(1);
    },
  );

  test('300 messages in three threads all appear in order, in the open thread too', async () => {
    const s = await scene();
    const threads = [s.first, await s.startThread(), await s.startThread()];
    await s.until(s.tab.engine.openThread(s.first.conversationId));
    s.link.goDown();
    const seller = await s.world.apiOf(s.seller);
    for (const content of numbered(100)) {
      for (const ref of threads) await seller('POST', '/messages', { ...ref, content });
    }
    await s.pass(1);
    s.link.comeBack();
    await s.pass(10);
    for (const ref of threads) expect(await s.texts(ref)).toEqual(numbered(100));
    expect((await s.read(unreadCounts)).messages).toBe(200);
  });

  test('a live message during catch-up does not make the cursor jump', async () => {
    const { link, pass, reply, texts } = await scene();
    link.goDown();
    for (const content of numbered(3)) await reply(content);
    await pass(1);
    link.rule = first('GET /sync', 'slow');
    link.comeBack();
    await pass(2);
    await reply('live');
    await pass(0.5);
    expect(link.log).toContain('down new_message');
    expect(await texts()).toEqual([]);
    await pass(10);
    expect(await texts()).toEqual([...numbered(3), 'live']);
  });

  test('messages written offline wait through a restart, then arrive once and in order', async () => {
    const { link, device, tab, pass, write, states, arrived } = await scene();
    link.goDown();
    for (const content of numbered(5)) await write(content);
    tab.kill();
    device.openTab();
    await pass(5);
    expect(await states()).toEqual(Array(5).fill('waiting'));
    link.comeBack();
    await pass(6);
    expect(await arrived()).toEqual(numbered(5));
    expect(await states()).toEqual(Array(5).fill('sent'));
  });

  test('ten reconnections leave what was read read, and alert of nothing', async () => {
    const { link, tab, pass, reply, read, first: ref } = await scene();
    await reply('Yes');
    await pass(1);
    await tab.engine.openThread(ref.conversationId);
    await pass(3);
    await tab.engine.openThread(null);
    for (let times = 0; times < 10; times++) {
      for (const connection of link.connections) connection.cut();
      await pass(2);
      expect(tab.connection.messages).toBe('connected');
      expect(await read(unreadCounts)).toMatchObject({ messages: 0, badge: 0 });
    }
    expect(tab.alerts).toHaveLength(1);
  });

  test('reading a thread offline does not read the message that waits on the server', async () => {
    const { link, tab, pass, reply, read, first: ref } = await scene();
    await reply('Seen');
    await pass(1);
    link.goDown();
    await reply('Not seen');
    await tab.engine.openThread(ref.conversationId);
    await pass(1);
    await tab.engine.openThread(null);
    expect((await read(unreadCounts)).messages).toBe(0);
    link.comeBack();
    await pass(10);
    expect(await read(inbox)).toMatchObject([{ unreadCount: 1, readSeq: 2 }]);
  });

  test('clearing notifications offline spares the one that waits on the server', async () => {
    const { link, pass, as, buyer, read, perform } = await scene();
    const notify = (title) =>
      as(buyer, 'POST', '/notifications', { type: 'note', title, message: title });
    const old = await notify('Old');
    await pass(1);
    link.goDown();
    await notify('New');
    await perform('clearNotifications', { ids: [old.id] });
    expect(await read(notifications)).toEqual([]);
    link.comeBack();
    await pass(10);
    expect(await read(notifications)).toMatchObject([{ title: 'New' }]);
  });
});

describe('sending', () => {
  test('a lost reply, retried by socket and by background sync, makes one message', async () => {
    const s = await scene();
    const queued = [];
    const jobs = s.server.context().signals;
    const positionOfSeller = async () => (await s.as(s.seller, 'GET', '/sync')).cursor;
    s.link.rule = (label) => (label.startsWith('down') ? 'hang' : undefined);
    await s.write('Once');
    await s.pass(1);
    // Notifications and pushes hang on the seller's feed and on jobs: neither may move again.
    const before = await positionOfSeller();
    jobs.once('jobAdded', () => queued.push('a job'));
    s.link.rule = first('POST /messages', 'slow');
    await s.pass(7);
    await s.until(s.device.serviceWorker().backgroundSync());
    await s.pass(5);
    expect(s.link.log.filter((label) => label === 'up send_message')).toHaveLength(2);
    expect(await s.arrived()).toEqual(['Once']);
    expect(await s.texts()).toEqual(['Once']);
    expect([await positionOfSeller(), queued]).toEqual([before, []]);
  });

  test('the same text sent twice on purpose is two messages', async () => {
    const { pass, write, arrived } = await scene();
    await write('ok');
    await write('ok');
    await pass(1);
    expect(await arrived()).toEqual(['ok', 'ok']);
  });

  test.each([
    ['the ad is deleted', (s) => s.as(s.seller, 'DELETE', `/listings/${s.first.listingId}`)],
    ['the sender is blocked', (s) => s.as(s.seller, 'PUT', `/blocks/${s.buyer.id}`)],
  ])('a message fails with its text and reason when %s, and others go on', async (_, befall) => {
    const s = await scene();
    const elsewhere = s.threadOn(await (await s.server.person()).postAd());
    s.link.goDown();
    await s.write('Too late');
    await s.write('Fine', elsewhere);
    await befall(s);
    s.link.comeBack();
    await s.pass(6);
    const reason = { message: expect.stringMatching(/\w+ \w+/) };
    expect(await s.shown()).toMatchObject([
      { content: 'Too late', delivery: { state: 'failed', reason } },
    ]);
    const other = await s.read(thread, elsewhere.conversationId, 10);
    expect(other.messages).toMatchObject([{ content: 'Fine', delivery: { state: 'sent' } }]);
  });

  test.each([
    ['closed', (tab) => tab.kill()],
    ['frozen', (tab) => tab.freeze()],
  ])('when the leading tab is %s in mid-send, another takes over', async (_, stop) => {
    const { device, tab, link, pass, write, arrived, states } = await scene();
    const second = device.openTab();
    await pass(1);
    expect(link.connections.size).toBe(2);
    link.rule = first('up send_message', 'slow');
    await write('Once');
    stop(tab);
    await pass(15);
    expect(await arrived()).toEqual(['Once']);
    expect(await states()).toEqual(['sent']);
    tab.thaw();
    await write('Twice', undefined, second);
    await pass(5);
    expect(await arrived()).toEqual(['Once', 'Twice']);
    expect(link.connections.size).toBe(2);
  });

  test('a thread open in a hidden tab alerts, and is read only once it is visible', async () => {
    const { tab, pass, reply, as, seller, first: ref } = await scene();
    const seenBySeller = async () => (await as(seller, 'GET', '/messages/conversations'))[0];
    await tab.engine.openThread(ref.conversationId);
    await tab.engine.setVisible(false);
    await reply('Are you there?');
    await pass(5);
    expect(tab.alerts).toMatchObject([{ type: 'new_message' }]);
    expect(await seenBySeller()).toMatchObject({ peerDeliveredSeq: 2, peerReadSeq: 0 });
    await tab.engine.setVisible(true);
    await pass(1);
    expect(await seenBySeller()).toMatchObject({ peerReadSeq: 2 });
    await reply('Good');
    await pass(1);
    expect(tab.alerts).toHaveLength(1);
  });
});

describe('sessions', () => {
  test.each([-DAY_MS, DAY_MS])(
    'a clock wrong by %i ms changes no order and logs nobody out',
    async (skewMs) => {
      const { device, tab, pass, write, reply, texts } = await scene();
      device.skewMs = skewMs;
      for (const content of numbered(4)) {
        await (content.endsWith('1') ? reply : write)(content);
        await pass(1200);
      }
      expect(await texts()).toEqual(numbered(4));
      expect(tab.signOuts).toEqual([]);
    },
  );

  test('when the reply to a refresh is lost, the next refresh works', async () => {
    const { server, link, tab, pass, until } = await scene();
    const ask = () => until(tab.engine.request({ method: 'GET', path: '/users/profile' }));
    server.skip(HOUR_MS);
    link.rule = first('POST /auth/refresh', 'lose-reply');
    await expect(ask()).rejects.toMatchObject({ code: 'refresh_network' });
    await pass(5);
    await expect(ask()).resolves.toMatchObject({ data: { id: tab.userId } });
    expect(tab.auth.current.generation).toBe(1);
  });

  test('an expired session’s messages wait for the same user, unseen by any other', async () => {
    const { server, link, device, tab, buyer, pass, write, read, arrived } = await scene();
    link.goDown();
    for (const content of numbered(3)) await write(content);
    server.skip(31 * DAY_MS);
    link.comeBack();
    await pass(10);
    expect(tab.signOuts).toEqual(['expired']);
    expect([await read(outbox), await read(inbox)]).toEqual([undefined, undefined]);

    const other = await server.person();
    await device.signIn(tab, other);
    await pass(40);
    await device.serviceWorker().backgroundSync();
    expect([await device.read(other, outbox), await device.read(other, inbox)]).toEqual([[], []]);
    expect(await arrived()).toEqual([]);

    await device.signIn(tab, buyer);
    await pass(5);
    expect(await arrived()).toEqual(numbered(3));
  });

  test('a push for a user who has logged out stores nothing', async () => {
    const s = await scene();
    await s.until(s.tab.engine.logout());
    await s.reply('Secret');
    const replica = { db: s.device.db, userId: s.buyer.id };
    expect(await applyChanges(replica, ...(await pushFor(s, s.buyer)))).toBeUndefined();
    const counts = await Promise.all(s.device.db.tables.map((table) => table.count()));
    expect(new Set(counts)).toEqual(new Set([0]));
  });

  test('a push cut short shows at once, is completed by the feed, and alerts once', async () => {
    const s = await scene();
    s.link.goDown();
    await s.reply('The whole text');
    const [changes, source] = await pushFor(s, s.buyer);
    changes.find(({ entity }) => entity === 'message').value.content = 'The wh…';
    const push = () => applyChanges({ db: s.device.db, userId: s.buyer.id }, changes, source);
    expect((await push()).fresh).toHaveLength(1);
    expect(await s.texts()).toEqual(['The wh…']);
    s.link.comeBack();
    await s.pass(6);
    expect((await push()).outcome).toBe('old');
    expect([await s.texts(), s.tab.alerts]).toEqual([['The whole text'], []]);
  });
});

describe('storage', () => {
  test('a connection that the browser closes is reopened, and live queries carry on', async () => {
    const { device, tab, pass, reply, texts } = await scene();
    let shown = [];
    const live = liveQuery(async () => await texts()).subscribe((latest) => {
      shown = latest;
    });
    await reply('Before');
    await pass(1);
    await expect.poll(() => shown).toEqual(['Before']);
    forceCloseDatabase(device.db.backendDB());
    // Safari may close one without the event.
    tab.db.backendDB().close();
    await reply('After');
    await pass(1);
    await expect.poll(() => shown).toEqual(['Before', 'After']);
    live.unsubscribe();
  });

  test('a wiped database is filled again from the server', async () => {
    const { device, pass, reply, texts } = await scene();
    await reply('Kept by the server');
    await pass(3);
    await device.wipeDatabase();
    await pass(35);
    expect(await texts()).toEqual(['Kept by the server']);
  });

  test('full storage evicts the caches; if that is not enough, Send fails clearly', async () => {
    const { device, tab, postAd, pass, write, read, arrived } = await scene();
    await tab.engine.viewListing(await postAd());
    await tab.engine.saveDraft('ad', { title: 'Half written' });
    let refusals = 1;
    tab.db.outbox.hook('creating', () => {
      if (refusals-- > 0) throw new DOMException('Full', 'QuotaExceededError');
    });
    await write('Fits after eviction');
    expect(await device.db.seenListings.count()).toBe(0);
    expect(await read(draft, 'ad')).toMatchObject({ value: { title: 'Half written' } });
    refusals = 2;
    await expect(write('Does not fit')).rejects.toMatchObject({ code: 'storage_full' });
    await pass(1);
    expect(await arrived()).toEqual(['Fits after eviction']);
  });

  test('a new schema does not wait for an old tab, and the outbox is sent', async () => {
    const { device, link, pass, write, arrived } = await scene();
    link.goDown();
    await write('From the old version');
    await pass(1);
    const next = new Dexie(device.db.name, { indexedDB: device.indexedDB, IDBKeyRange });
    const stores = device.db.tables.map(({ name, schema }) => [
      name,
      [schema.primKey, ...schema.indexes].map(({ src }) => src).join(),
    ]);
    next.version(device.db.verno + 1).stores({ ...Object.fromEntries(stores), added: 'id' });
    await next.open();
    link.comeBack();
    await pass(6);
    expect(await arrived()).toEqual(['From the old version']);
    next.close();
  });
});
