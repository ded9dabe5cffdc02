import { describe, expect, test } from 'vitest';
import { conversationIdOf, newId } from '#domain/ids.ts';
import { inbox } from '#src/db/queries/inbox.ts';
import { inboxView } from '#src/db/queries/inbox-views.ts';
import { myListings } from '#src/db/queries/my-listings.ts';
import { thread } from '#src/db/queries/thread.ts';
import { unreadCounts } from '#src/db/queries/unread-counts.ts';
import { outbox } from '#src/db/queries/unsent.ts';
import { publishAds } from '../support/publish-ads.ts';
import { first, scenes } from './scene.ts';
import { AD } from './user-steps.ts';

const scene = scenes();

/** Takes the steps without a network, and then lets the outbox drain. */
async function offline({ link, pass }, steps) {
  link.goDown();
  await pass(1);
  await steps();
  link.comeBack();
  await pass(20);
}

/** A scene whose device's user also has an ad, with an offer on it from the other person. */
async function selling() {
  const now = await scene();
  const { id } = await now.as(now.buyer, 'POST', '/listings', { ...AD, title: 'Brass lamp' });
  const ref = { listingId: id, conversationId: conversationIdOf(id, now.seller.id) };
  const offer = await now.as(now.seller, 'POST', '/messages', {
    ...{ listingId: id, content: 'Offer', detail: { kind: 'offer', amount: 200 } },
  });
  await now.pass(1);
  const detail = { kind: 'offer_answer', offerId: offer.id, answer: 'accepted' };
  return {
    ...now,
    id,
    ref,
    accept: () => now.perform('sendMessage', { ...ref, content: 'Agreed', detail }),
    edit: (changes, base) => now.perform('editListing', { id, changes, base }),
    ad: () => now.as(now.buyer, 'GET', `/listings/${id}`),
  };
}

const block = ({ perform, seller }, on) => perform('setBlock', { user: { id: seller.id }, on });

describe('actions that depend on each other', () => {
  test('an offer accepted twice and then sold is one acceptance, before the sale', async () => {
    const now = await selling();
    await offline(now, async () => {
      await now.accept();
      await now.accept();
      await now.perform('setListingStatus', { id: now.id, status: 'sold' });
    });
    expect(await now.read(outbox)).toEqual([]);
    const kinds = (await now.shown(now.ref)).map(({ detail }) => detail.kind);
    expect(kinds).toEqual(['offer_answer', 'sold']);
  });

  test('an acceptance reserves the ad on every screen before it is sent, unless it is refused', async () => {
    const now = await selling();
    const rival = await now.server.person();
    await now.as(rival, 'POST', '/messages', { listingId: now.id, content: 'Still there?' });
    await now.pass(1);
    async function screens() {
      const { conversation } = await now.read(thread, now.ref.conversationId, 10);
      const rows = await now.read(inbox, { listingId: now.id });
      const [ad] = await now.read(myListings);
      return {
        offer: conversation.offer.status,
        agreedWith: rows.find(({ offer }) => offer?.status === 'accepted')?.peer.id,
        reserved: [conversation.listing, ...rows.map((row) => row.listing), ad].map(
          ({ reserved }) => reserved,
        ),
      };
    }
    await offline(now, async () => {
      await now.accept();
      expect(await screens()).toEqual({
        offer: 'accepted',
        agreedWith: now.seller.id,
        reserved: [true, true, true, true],
      });
      await now.as(now.seller, 'PUT', `/blocks/${now.buyer.id}`);
    });
    expect(await screens()).toEqual({ offer: 'open', reserved: [false, false, false, false] });
  });

  test('messages go before a later block, and after an earlier unblocking', async () => {
    const now = await scene();
    await offline(now, async () => {
      await now.write('ok');
      await now.write('ok');
      await block(now, true);
    });
    now.link.rule = first('DELETE /blocks', 'slow');
    await offline(now, async () => {
      await block(now, false);
      await now.write('Sorry');
    });
    expect(await now.arrived()).toEqual(['ok', 'ok', 'Sorry']);
  });

  test('a stuck block holds up messages to that person alone', async () => {
    const now = await scene();
    const ad = await now.as(await now.server.person(), 'POST', '/listings', {
      ...AD,
      title: 'Rug',
    });
    await now.tab.engine.viewListing(ad);
    now.link.rule = first('DELETE /blocks', 'too-many', 1000);
    await block(now, false);
    await now.write('Held');
    await now.write('Free', now.threadOn(ad));
    await now.pass(20);
    expect(await now.read(outbox)).toMatchObject([
      { type: 'setBlock' },
      { payload: { content: 'Held' } },
    ]);
  });
});

describe('an ad deleted before its post is acknowledged', () => {
  test.each([
    ['was never tried', 'offline', []],
    ['met a dead link', 'refuse', []],
    ['is overtaken on its way', 'slow', []],
    ['arrived, but its answer was lost', 'reset-after-commit', ['deleted']],
  ])('is not left published when the post %s', async (_, fate, statuses) => {
    const { link, tab, device, pass, perform, read, server } = await scene();
    const id = newId();
    if (fate === 'offline') link.goDown();
    link.rule = (label) => (label === 'POST /listings' ? fate : undefined);
    await pass(1);
    await perform('createListing', { id, fields: { ...AD, title: 'Brass lamp', photos: [] } });
    await pass(0.2);
    // A new tab does not wait for the answer that the old one was owed.
    tab.kill();
    const next = device.openTab();
    await perform('setListingStatus', { id, status: 'deleted' }, next);
    link.comeBack();
    await pass(30);
    const rows = server.context().db.selectFrom('listings').select('status').where('id', '=', id);
    expect((await rows.execute()).map(({ status }) => status)).toEqual(statuses);
    expect([await read(myListings), await device.db.outbox.toArray()]).toEqual([[], []]);
  });
});

describe('two edits from one device are no conflict', () => {
  test('when the second form was opened before the first was saved', async () => {
    const now = await selling();
    await offline(now, async () => {
      await now.edit({ price: 250 }, { price: 300 });
      await now.edit({ price: 200 }, { price: 300 });
    });
    expect([(await now.ad()).price, await now.read(outbox)]).toEqual([200, []]);
  });

  test('when the first is refused, which keeps only what the second did not change', async () => {
    const now = await selling();
    await offline(now, async () => {
      await now.edit({ price: 250, title: 'x' }, { price: 300, title: 'Brass lamp' });
      await now.edit({ price: 200 }, { price: 250 });
    });
    expect((await now.ad()).price).toBe(200);
    expect((await now.read(outbox)).map(({ payload }) => payload.changes)).toEqual([
      { title: 'x' },
    ]);
  });

  test('when the first is discarded', async () => {
    const now = await selling();
    await offline(now, async () => {
      const entryId = await now.edit({ price: 250 }, { price: 300 });
      await now.edit({ price: 200 }, { price: 250 });
      await now.tab.engine.discard(entryId);
    });
    expect([(await now.ad()).price, await now.read(outbox)]).toEqual([200, []]);
  });
});

describe('what the screens show', () => {
  test('a failed message keeps its place, and a later reply takes the inbox row', async () => {
    const { as, seller, buyer, write, reply, pass, read, texts } = await scene();
    await write('Before');
    await pass(1);
    await as(seller, 'PUT', `/blocks/${buyer.id}`);
    await write('Refused');
    await pass(1);
    expect(await read(inbox)).toMatchObject([{ unsent: 'failed' }]);
    await as(seller, 'DELETE', `/blocks/${buyer.id}`);
    const { createdAt: timestamp } = await reply('After');
    await pass(1);
    expect(await texts()).toEqual(['Before', 'Refused', 'After']);
    expect(await read(inbox)).toMatchObject([{ lastMessage: { content: 'After', timestamp } }]);
  });

  test('a thread read offline is read in the bell too', async () => {
    const { link, tab, reply, pass, read, first: ref } = await scene();
    await reply('Salam');
    await pass(1);
    link.goDown();
    expect(await read(unreadCounts)).toEqual({ messages: 1, notifications: 1, badge: 1 });
    await tab.engine.openThread(ref.conversationId);
    await pass(1);
    expect(await read(unreadCounts)).toEqual({ messages: 0, notifications: 0, badge: 0 });
  });

  test('a message after a sale raises no count, but is in the Unread filter until read', async () => {
    const { tab, as, seller, reply, pass, read, first: ref } = await scene();
    const unread = async () => (await read(inboxView, { filter: 'unread', limit: 9 })).items;
    await as(seller, 'POST', `/listings/${ref.listingId}/status`, { status: 'sold' });
    await reply('Come at six');
    await pass(1);
    expect(await unread()).toMatchObject([{ unreadCount: 0 }]);
    await tab.engine.openThread(ref.conversationId);
    await pass(1);
    expect(await unread()).toEqual([]);
  });
});

describe('a change to many ads', () => {
  test('keeps its place among the changes to one of them, though its call is refused at first', async () => {
    const now = await selling();
    const ids = [now.id];
    await offline(now, async () => {
      now.link.rule = first('POST /users/listings/bulk', 'refuse', 2);
      await now.accept();
      await now.perform('changeListings', { ids, change: 'sell' });
      await now.perform('setListingStatus', { id: now.id, status: 'approved' });
      await now.edit({ price: 250 }, { price: 300 });
      await now.perform('changeListings', { ids, change: 'pause' });
      expect(await now.read(myListings)).toMatchObject([{ status: 'deactivated', price: 250 }]);
    });
    expect(await now.read(outbox)).toEqual([]);
    expect(await now.ad()).toMatchObject({ status: 'deactivated', price: 250 });
    const kinds = (await now.shown(now.ref)).map(({ detail }) => detail.kind);
    expect(kinds).toEqual(['offer_answer', 'sold']);
  });

  test('leaves in calls of a hundred, and a skipped ad fails alone and can be retried', async () => {
    const now = await scene();
    const ads = Array.from({ length: 101 }, (_, index) => ({ title: `Lamp ${index}` }));
    const ids = (await publishAds(now.server, ads, now.buyer)).map(({ id }) => id);
    const setFirst = (status) =>
      now.as(now.buyer, 'POST', `/listings/${ids[0]}/status`, { status });
    const withStatus = async (wanted) =>
      (await now.read(myListings)).filter(({ status }) => status === wanted);
    await now.pass(2);
    await offline(now, async () => {
      await now.perform('changeListings', { ids, change: 'pause' });
      expect(await now.read(outbox)).toHaveLength(2);
      expect(await withStatus('deactivated')).toHaveLength(101);
      await setFirst('sold');
    });
    expect(await withStatus('sold')).toMatchObject([
      { id: ids[0], refusal: { change: 'pause', message: 'The ad is marked as sold.' } },
    ]);
    const [failed, ...others] = await now.read(outbox);
    expect([failed.payload.ids, others]).toEqual([[ids[0]], []]);

    await setFirst('approved');
    await now.until(now.tab.engine.retry(failed.id));
    await now.pass(5);
    expect(await now.read(outbox)).toEqual([]);
    expect(await withStatus('deactivated')).toHaveLength(101);
  });
});
