import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { DAY_MS, MINUTE_MS } from '#domain/timing.ts';

import { serverForTests } from '#tests/support/test-server.ts';

const server = serverForTests({ RATE_LIMITS: 'on', ACCESS_TOKEN_SECONDS: '86400' });
const staff = (role = 'moderator') => server.person({ role });

async function holdsOf(ad) {
  const queue = (await (await staff()).get('/admin/queue?limit=100')).data;
  return queue.find(({ id }) => id === ad.id)?.holds ?? [];
}

describe('an ad waits, and the queue says why', () => {
  test('for a banned word in any spelling, until the word is allowed again', async () => {
    const [seller, moderator] = [await server.person(), await staff()];
    for (const title of ['COCAÏNE pure', 'عندي الحَشِيش', 'Paiement Western-Union']) {
      expect(await holdsOf(await seller.postAd({ title }))).toContainEqual(
        expect.stringMatching(/^banned_word:/),
      );
    }
    const { id } = (await moderator.post('/admin/banned-words', { word: 'ivoire' })).data;
    const ad = await seller.postAd();
    await seller.patch(`/listings/${ad.id}`, { description: 'Statues en IVOIRES' });
    expect(await holdsOf(ad)).toEqual(['banned_word:ivoire']);
    await moderator.delete(`/admin/banned-words/${id}`);
    expect((await seller.postAd({ title: 'Robe ivoire' })).status).toBe('approved');
  });

  test("for another account's text, but not for one's own or a short one", async () => {
    const [author, copier] = [await server.person(), await server.person()];
    const description =
      'Belle étagère en chêne massif, cinq niveaux, montée une seule fois et jamais déplacée depuis.';
    const original = await author.postAd({ description });
    expect(await holdsOf(await copier.postAd({ description: description.toUpperCase() }))).toEqual([
      `copied_text:${original.id}`,
    ]);
    expect((await author.patch(`/listings/${original.id}`, { price: 250 })).data.status).toBe(
      'approved',
    );
    await author.postAd({ description: 'Très bon état' });
    expect((await copier.postAd({ description: 'Très bon état' })).status).toBe('approved');
  });

  test("for another account's photo", async () => {
    const cells = Buffer.from(Array.from({ length: 72 }, (_, index) => (index * index * 37) % 251));
    const post = async (width) => {
      const seller = await server.person();
      const picture = sharp(cells, { raw: { width: 9, height: 8, channels: 1 } }).resize(width);
      const form = new FormData();
      form.set('file', new Blob([await picture.jpeg().toBuffer()]), 'photo.jpg');
      return seller.postAd({ photos: [(await seller.post('/photos', form)).data.id] });
    };
    const original = await post(900);
    expect(await holdsOf(await post(450))).toEqual([`copied_photo:${original.id}`]);
  });

  test('for a price far from that of enough similar ads', async () => {
    const phone = { title: 'iPhone 13', category: 'phones' };
    for (let count = 0; count < 5; count++) {
      await (await server.person()).postAd({ ...phone, price: 5000 });
    }
    const stranger = await server.person();
    expect(await holdsOf(await stranger.postAd({ ...phone, price: 400 }))).toEqual([
      'odd_price:5000',
    ]);
    expect((await stranger.postAd({ ...phone, price: 3000 })).status).toBe('approved');
  });

  test('when a new account posts fast', async () => {
    const seller = await server.person();
    for (let count = 0; count < 30; count++)
      expect((await seller.postAd()).status).toBe('approved');
    expect(await holdsOf(await seller.postAd())).toEqual(['posting_fast']);
  });

  test('once three people have reported it, until their reports are dismissed', async () => {
    const ad = await (await server.person()).postAd();
    const seen = [];
    for (let count = 0; count < 3; count++) {
      const reporter = await server.person();
      for (const reason of ['scam', 'spam'])
        await reporter.post('/reports', { subject: 'listing', subjectId: ad.id, reason });
      seen.push(await holdsOf(ad));
    }
    expect(seen).toEqual([[], [], ['reported:3']]);

    const moderator = await staff();
    expect((await moderator.get('/admin/stats?charts=false')).data).toMatchObject({
      openReports: 3,
      days: [],
    });
    const [report] = (await moderator.get('/admin/reports')).data;
    await moderator.post(`/admin/reports/${report.id}/resolve`, { outcome: 'dismissed' });
    expect((await server.guest.get(`/listings/${ad.id}`)).data.status).toBe('approved');
  });
});

test('ads are decided in bulk, and a seller reads the reason in their language', async () => {
  // A day of its own, since the wait is a mean over the day's decisions.
  server.skip(DAY_MS);
  const [seller, moderator] = [await server.person({ locale: 'fr-FR' }), await staff()];
  const ids = [
    (await seller.postAd({ title: 'Cannabis A' })).id,
    (await seller.postAd({ title: 'Cannabis B' })).id,
  ];
  server.skip(30 * MINUTE_MS);
  const decide = async (status) =>
    (await moderator.post('/admin/queue', { ids, status, reason: 'prohibited' })).data;
  expect(await decide('rejected')).toEqual(ids.toSorted());
  expect(await decide('approved')).toEqual([]);
  expect((await seller.get('/notifications')).data[0].message).toContain(
    'ne peut pas être vendu ici',
  );
  const { days } = (await moderator.get('/admin/stats')).data;
  expect(days.at(-1).queueMinutes).toBe(30);
  expect(days.reduce((sum, day) => sum + day.signUps, 0)).toBeGreaterThanOrEqual(2);
});

test('a scam is reported, read, and ends in a suspension that holds at once and can be undone', async () => {
  const [scammer, victim, moderator] = [
    await server.person(),
    await server.person(),
    await staff(),
  ];
  const ad = await scammer.postAd({ title: 'Trottinette xylophone' });
  await victim.post('/messages', { listingId: ad.id, content: 'Disponible ?' });
  const message = (
    await scammer.post('/messages', { listingId: ad.id, content: 'Envoie une avance' })
  ).data;
  const socket = await scammer.connect();
  const report = (
    await victim.post('/reports', { subject: 'message', subjectId: message.id, reason: 'scam' })
  ).data;

  const thread = () => moderator.get(`/admin/reports/${report.id}/thread`);
  expect((await thread()).data).toHaveLength(2);
  await moderator.post(`/admin/reports/${report.id}/resolve`, { outcome: 'upheld', suspend: true });
  expect((await thread()).status).toBe(409);
  expect((await victim.get('/notifications')).data).toContainEqual(
    expect.objectContaining({
      type: 'report_resolved',
      message: `About a message from ${scammer.username}. Thank you: we have acted on it.`,
    }),
  );

  await expect.poll(() => socket.connected).toBe(false);
  expect((await scammer.get('/users/profile')).status).toBe(401);
  const visible = async () => [
    (await server.guest.get(`/listings/${ad.id}`)).status,
    (await server.guest.get('/listings?q=xylophone')).data.length,
  ];
  expect(await visible()).toEqual([404, 0]);
  await moderator.patch(`/admin/users/${scammer.id}`, { suspended: false });
  expect(await visible()).toEqual([200, 1]);

  const mine = (await moderator.get('/admin/audit')).data.filter(
    ({ actor }) => actor.id === moderator.id,
  );
  expect(mine.map(({ action }) => action)).toEqual([
    'user_restored',
    'user_suspended',
    'report_upheld',
    'thread_read',
  ]);
  expect(mine[2].report).toMatchObject({ id: report.id, excerpt: 'Envoie une avance' });
});

test('a report on an ad opens no thread, and can take the ad down', async () => {
  const [seller, buyer, moderator] = [await server.person(), await server.person(), await staff()];
  const ad = await seller.postAd();
  const { id } = (
    await buyer.post('/reports', { subject: 'listing', subjectId: ad.id, reason: 'scam' })
  ).data;
  expect((await moderator.get(`/admin/reports/${id}/thread`)).status).toBe(404);
  await moderator.post(`/admin/reports/${id}/resolve`, { outcome: 'upheld', remove: true });
  expect((await moderator.get('/admin/taken-down')).data).toMatchObject([
    { id: ad.id, statusReason: 'scam' },
  ]);
});

test.each(['deactivated', 'sold'])(
  'a report takes down a %s ad, and deletes nothing',
  async (status) => {
    const [moderator, seller, buyer] = [
      await staff(),
      await server.person(),
      await server.person(),
    ];
    const ad = await seller.postAd();
    const report = await buyer.post('/reports', {
      subject: 'listing',
      subjectId: ad.id,
      reason: 'scam',
    });
    const move = (who, status) => who.post(`/listings/${ad.id}/status`, { status });
    await move(seller, status);
    await moderator.post(`/admin/reports/${report.data.id}/resolve`, {
      outcome: 'upheld',
      remove: true,
    });

    expect((await seller.get(`/listings/${ad.id}`)).data).toMatchObject({
      status: 'deactivated',
      takenDown: true,
      statusReason: 'scam',
      description: ad.description,
    });
    expect((await buyer.get(`/listings/${ad.id}`)).status).toBe(404);
    expect((await move(seller, 'approved')).body.code).toBe('taken_down');
    expect((await move(moderator, 'approved')).data.status).toBe('approved');
  },
);

test('only an admin gives roles or acts on staff, and the last admin stays', async () => {
  const [admin, moderator, user] = [
    await staff('admin'),
    await staff(),
    await server.person({ username: 'a_50%' }),
  ];
  const change = async (actor, { id }, body) =>
    (await actor.patch(`/admin/users/${id}`, body)).status;
  expect([
    await change(moderator, user, { role: 'admin' }),
    await change(moderator, admin, { suspended: true }),
  ]).toEqual([403, 403]);
  expect([
    await change(admin, admin, { role: 'user' }),
    await change(admin, admin, { suspended: true }),
  ]).toEqual([409, 409]);
  expect([
    await change(admin, user, { role: 'admin' }),
    await change(user, admin, { role: 'user' }),
  ]).toEqual([200, 200]);
  expect((await moderator.get('/admin/users?q=%25')).data).toMatchObject([{ id: user.id }]);
});

test("a buyer's thread shows an edit only once a moderator has let it through", async () => {
  const [seller, buyer, moderator] = [await server.person(), await server.person(), await staff()];
  const { id } = await seller.postAd({ title: 'Table basse' });
  await buyer.post('/messages', { listingId: id, content: 'Salam' });
  const titleFor = async (person) =>
    (await person.get('/messages/conversations')).data[0].listing.title;
  const decide = (decision) => moderator.post(`/listings/${id}/status`, decision);

  await seller.patch(`/listings/${id}`, { title: 'Cannabis' });
  expect([await titleFor(buyer), await titleFor(seller)]).toEqual(['Table basse', 'Cannabis']);
  expect((await decide({ status: 'rejected', reason: 'Interdit' })).data.status).toBe('rejected');
  expect(await titleFor(buyer)).toBe('Table basse');
  await seller.patch(`/listings/${id}`, { title: 'Table ronde' });
  expect(await titleFor(buyer)).toBe('Table basse');
  await decide({ status: 'approved' });
  expect(await titleFor(buyer)).toBe('Table ronde');
});
