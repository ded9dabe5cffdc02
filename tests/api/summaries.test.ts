import { describe, expect, test } from 'vitest';
import { newId } from '#domain/ids.ts';
import { wordNotification } from '#domain/notifications/word-notification.ts';
import { DAY_MS, HOUR_MS, SECOND_MS } from '#domain/timing.ts';
import { updateUser } from '#server/modules/identity/users/update-user.ts';
import { dropOldest } from '#server/modules/notifications/drop-oldest.ts';
import { transact } from '#server/platform/feed/write.ts';
import { wordsIn } from '#server/platform/texts.ts';
import { mailTo } from '../support/mail-folder.ts';
import { publishAds } from '../support/publish-ads.ts';
import { serverForTests } from '../support/test-server.ts';

const lamps = (count, fields = {}) =>
  Array.from({ length: count }, (_, index) => ({ title: `Lamp ${index}`, ...fields }));
const noticesOf = async (person) => (await person.get('/notifications')).data;

/** Lets alerts gather and summaries fall quiet. */
async function settle(server) {
  for (let round = 0; round < 4; round++) {
    await server.runJobs();
    server.skip(11 * SECOND_MS);
  }
}

describe('a seller', () => {
  const server = serverForTests({ MODERATION: 'all' });

  test('hears once, in the bell and by mail, of many ads near expiry, and once when they expire', async () => {
    let seller = await server.person();
    await transact(server.context(), (write) =>
      updateUser(write, seller.id, { email_confirmed: 1 }),
    );
    const notificationChoices = {
      listing_expiring: { email: true },
      listing_deactivated: { email: true },
    };
    await seller.patch('/users/profile', { notificationChoices });
    await publishAds(server, lamps(30), seller);
    server.skip(HOUR_MS);
    await publishAds(server, lamps(10), seller);
    const after = async (ms) => {
      server.skip(ms);
      await settle(server);
      seller = await server.signIn(seller.id);
      return noticesOf(seller);
    };

    // The two lots fall due in different runs of the hourly job.
    expect(await after(53 * DAY_MS - HOUR_MS / 2)).toMatchObject([{ title: '30 ads expire soon' }]);
    expect(await after(HOUR_MS)).toMatchObject([
      { title: '40 ads expire soon', link: '/dashboard?show=expiring', listingId: null },
    ]);
    const [expired, ...older] = await after(8 * DAY_MS);
    expect(older).toHaveLength(1);
    expect(expired.title).toBe('40 ads have expired');
    expect(expired.message).toMatch(/^“Lamp \d+” and 39 others. You can renew them all at once.$/);
    expect(await mailTo(server.context().settings.DATA_DIR, seller.email)).toEqual([
      expect.stringMatching(/Subject: 30 ads expire soon.*dashboard\?show=(3D)?expiring/s),
      expect.stringMatching(/Subject: 40 ads have expired.*dashboard\?show=(3D)?expired/s),
    ]);
  });

  test('hears once of approvals in bulk, and once for each reason of rejection', async () => {
    const [seller, moderator] = [await server.person(), await server.person({ role: 'moderator' })];
    const ids = [];
    for (let count = 0; count < 9; count++) ids.push((await seller.postAd()).id);
    await seller.delete('/notifications/clear-all');
    // A sanction is told whatever the seller has chosen.
    await seller.patch('/users/profile', {
      notificationChoices: { listing_rejected: { app: false } },
    });
    const decide = async (count, status, reason?) => {
      server.skip(SECOND_MS);
      await moderator.post('/admin/queue', { ids: ids.splice(0, count), status, reason });
    };
    await decide(3, 'approved');
    await decide(2, 'approved');
    await decide(2, 'rejected', 'scam');
    await decide(1, 'rejected', 'duplicate');
    const [alone, rejected, approved, ...others] = await noticesOf(seller);
    expect(others).toEqual([]);
    expect(alone).toMatchObject({
      title: 'Ad rejected',
      listingId: expect.any(String),
      link: null,
    });
    expect(rejected).toMatchObject({
      title: '2 ads rejected',
      link: expect.stringContaining('show=rejected'),
    });
    expect(rejected.message).toMatch(/and 1 other. It looks like a scam.$/);

    // An older app shows the title and message of a notification that has no values.
    expect(approved).toMatchObject({ title: '5 ads approved', values: null });
    expect(wordNotification(approved, wordsIn('fr-FR')).title).toBe('5 annonces approuvées');

    await seller.patch(`/notifications/${approved.id}/read`);
    await decide(1, 'approved');
    expect((await noticesOf(seller))[0]).toMatchObject({ title: 'Ad approved', read: false });
  });
});

describe('a buyer', () => {
  const server = serverForTests();

  test('gets one summary of an import that comes in several batches', async () => {
    const [shop, searcher, follower] = await Promise.all([1, 2, 3].map(() => server.person()));
    for (const person of [searcher, follower]) {
      await person.post('/saved-searches', { query: 'q=lamp&city=fes' });
      await person.post('/saved-searches', { query: 'q=lamp&maxPrice=150' });
    }
    await follower.put(`/follows/${shop.id}`);
    for (const city of ['fes', 'rabat', 'fes']) {
      await publishAds(server, [...lamps(4, { city }), { title: 'Oak shelf' }], shop);
      await settle(server);
    }
    expect(await noticesOf(searcher)).toMatchObject([
      { title: '12 new ads match your search', link: '/browse?maxPrice=150&q=lamp&sort=newest' },
    ]);
    expect(await noticesOf(follower)).toMatchObject([
      { title: `15 new ads from ${shop.username}`, link: `/sellers/${shop.id}` },
    ]);

    await publishAds(server, lamps(1, { city: 'fes', price: 900 }), shop);
    await settle(server);
    expect(await noticesOf(searcher)).toMatchObject([
      { values: { count: 13 }, link: `/browse?seller=${shop.id}&sort=newest` },
    ]);
    const waiting = server.context().db.selectFrom('listings_to_announce').selectAll();
    expect(await waiting.execute()).toEqual([]);
  });

  test('gets one summary of a shop’s price drops, which counts each favourite once', async () => {
    const [shop, buyer] = [await server.person(), await server.person()];
    const ads = await publishAds(server, lamps(3, { title: 'Rug' }), shop);
    for (const { id } of ads) await buyer.put(`/favourites/${id}`);
    for (const price of [90, 80]) {
      for (const { id } of ads) await shop.patch(`/listings/${id}`, { price });
      await server.runJobs();
    }
    expect(await noticesOf(buyer)).toMatchObject([
      { title: '3 of your favourites are cheaper', link: '/favourites' },
    ]);
  });

  test('hears of an ad that an early edit makes match, and not of a later one', async () => {
    let [shop, buyer] = [await server.person(), await server.person()];
    await buyer.post('/saved-searches', { query: 'q=piano' });
    const [young, old] = [await shop.postAd(), await shop.postAd()];
    await settle(server);
    await shop.patch(`/listings/${young.id}`, { title: 'Upright piano' });
    await settle(server);
    await shop.patch(`/listings/${young.id}`, { title: 'Black upright piano' });
    server.skip(8 * DAY_MS);
    [shop, buyer] = [await server.signIn(shop.id), await server.signIn(buyer.id)];
    await shop.patch(`/listings/${old.id}`, { title: 'Grand piano' });
    await settle(server);
    expect(await noticesOf(buyer)).toMatchObject([{ listingId: young.id }]);
  });
});

describe('the trim to 500', () => {
  const server = serverForTests();

  /** Each kind is `[type, read, count]`, oldest first. Gives how many of each are left. */
  async function leftOf(...kinds) {
    const { id: user_id } = await server.person();
    const rows = kinds
      .flatMap(([type, read, count]) => Array.from({ length: count }, () => ({ type, read })))
      .map((kind, index) => ({
        ...{ ...kind, id: newId(), user_id, wording: '{}' },
        created_at: new Date(index * SECOND_MS).toISOString(),
      }));
    await transact(server.context(), ({ db }) =>
      db.insertInto('notifications').values(rows).execute(),
    );
    await dropOldest.run(server.context(), null);
    const own = server.context().db.selectFrom('notifications').where('user_id', '=', user_id);
    const left = await own.selectAll().execute();
    return kinds.map(
      ([type, read]) => left.filter((row) => row.type === type && row.read === read).length,
    );
  }

  test('takes what is read first, however new', async () => {
    expect(await leftOf(['price_drop', 0, 450], ['new_message', 1, 300])).toEqual([450, 50]);
  });

  test('never takes an unread message’s notification', async () => {
    expect(await leftOf(['new_message', 0, 20], ['listing_expiring', 0, 900])).toEqual([20, 480]);
    expect(await leftOf(['new_message', 0, 520], ['price_drop', 0, 150])).toEqual([520, 100]);
  });
});
