import { describe, expect, test } from 'vitest';
import { fileForm, JPEG } from '#tests/support/marketplace.ts';
import { PASSWORD, serverForTests } from '#tests/support/test-server.ts';

const server = serverForTests();
const staff = (role = 'moderator') => server.person({ role });
const move = (person, ad, status, more = {}) =>
  person.post(`/listings/${ad.id}/status`, { status, ...more });
const report = async (person, subject, subjectId) =>
  (
    await person.post('/reports', {
      subject,
      subjectId,
      reason: 'scam',
      details: 'He wants a deposit',
    })
  ).data;
const find = async (person, path, { id }) =>
  (await person.get(path)).data.find((row) => row.id === id);
const leave = (person) => person.delete('/users/profile', { password: PASSWORD });

describe('a moderator decides only what they saw', () => {
  test('verifying or putting back an ad that was edited meanwhile is refused', async () => {
    const [seller, moderator] = [await server.person(), await staff()];
    const ad = await seller.postAd();
    const path = `/listings/${ad.id}`;
    const { version } = (await seller.patch(path, { price: 280 })).data;
    expect((await moderator.patch(path, { verified: true, version: ad.version })).body.code).toBe(
      'listing_changed',
    );

    await move(moderator, ad, 'deactivated', { reason: 'scam', version });
    await seller.patch(path, { title: 'Cannabis' });
    expect((await move(moderator, ad, 'approved', { version })).body.code).toBe('listing_changed');
    expect(await find(moderator, '/admin/taken-down', ad)).toMatchObject({
      title: 'Cannabis',
      version: version + 1,
      holds: ['banned_word:cannabis'],
      beforeEdit: { title: ad.title },
    });
  });

  test('a bulk decision says which ads it skipped, and why', async () => {
    const [seller, moderator, colleague] = [await server.person(), await staff(), await staff()];
    const post = () => seller.postAd({ title: 'Cannabis' });
    const [same, edited, approved] = [await post(), await post(), await post()];
    const versions = { [same.id]: 1, [edited.id]: 1, [approved.id]: 1 };
    await seller.patch(`/listings/${edited.id}`, { title: 'Brass lamp' });
    await move(colleague, approved, 'approved');
    const decision = {
      ids: Object.keys(versions),
      versions,
      status: 'rejected',
      reason: 'prohibited',
    };
    const { data, skipped } = (await moderator.post('/admin/queue', decision)).body;
    expect(data).toEqual([same.id]);
    expect(Object.fromEntries(skipped.map(({ id, code }) => [id, code]))).toEqual({
      [edited.id]: 'listing_changed',
      [approved.id]: 'not_waiting',
    });
  });
});

test('a take-down is told whatever the seller has switched off, and their own pause is not', async () => {
  const [seller, moderator] = [await server.person(), await staff()];
  const off = { app: false };
  await seller.patch('/users/profile', {
    notificationChoices: { listing_created: off, listing_deactivated: off },
  });
  const ad = await seller.postAd();
  await move(seller, ad, 'deactivated');
  expect((await seller.get('/notifications')).data).toEqual([]);
  await move(moderator, ad, 'deactivated', { reason: 'scam' });
  expect((await seller.get('/notifications')).data).toMatchObject([{ values: { reason: 'scam' } }]);
});

describe('a suspended account', () => {
  test('is told why, warns those who write to it, and stays open to staff', async () => {
    const [seller, buyer, moderator] = [
      await server.person(),
      await server.person(),
      await staff(),
    ];
    const ad = await seller.postAd();
    const say = () => buyer.post('/messages', { listingId: ad.id, content: 'Salam' });
    await say();
    const { cursor } = (await buyer.get('/sync')).data;
    await moderator.patch(`/admin/users/${seller.id}`, { suspended: true, reason: 'account_scam' });

    const refresh = await server.guest.post('/auth/refresh', { refreshToken: seller.refreshToken });
    expect([refresh.status, refresh.body.code]).toEqual([401, 'account_suspended']);
    const login = { email: seller.email, password: PASSWORD };
    const refused = await server.guest.post('/auth/login', login, { 'accept-language': 'fr' });
    expect(refused.body.message).toContain('ressemble à une arnaque');

    expect((await buyer.get(`/sync?since=${cursor}`)).data.changes).toMatchObject([
      { value: { peerSuspended: true } },
    ]);
    expect((await say()).body.code).toBe('recipient_suspended');

    expect((await buyer.get(`/sellers/${seller.id}`)).status).toBe(404);
    expect((await moderator.get(`/sellers/${seller.id}`)).data.suspension).toEqual({
      reason: 'account_scam',
      mayRestore: true,
    });
    expect((await moderator.get(`/admin/users/${seller.id}/listings`)).data).toMatchObject([
      { id: ad.id },
    ]);

    await moderator.patch(`/admin/users/${seller.id}`, { suspended: false });
    expect((await say()).status).toBe(201);
  });

  test('is offered only where it would be allowed', async () => {
    const [buyer, moderator, colleague, admin] = [
      await server.person(),
      await staff(),
      await staff(),
      await staff('admin'),
    ];
    const filed = await report(buyer, 'user', colleague.id);
    const seenBy = (person) => find(person, '/admin/reports', filed);
    expect(await seenBy(moderator)).toMatchObject({ mayDecide: true, maySuspend: false });
    expect(await seenBy(colleague)).toMatchObject({ mayDecide: false, maySuspend: false });
    expect(await seenBy(admin)).toMatchObject({ mayDecide: true, maySuspend: true });
  });
});

test('staff find an account by the name that buyers see, whatever its case and accents', async () => {
  const [person, moderator] = [await server.person(), await staff()];
  await person.patch('/users/profile', { name: 'Élodie أمينة' });
  for (const q of ['élodie', 'ELODIE', 'امينة']) {
    expect((await moderator.get(`/admin/users?q=${encodeURIComponent(q)}`)).data).toMatchObject([
      { id: person.id },
    ]);
  }
});

test('dismissed reports can be reopened by staff, but not used to hold the ad again', async () => {
  const [seller, moderator] = [await server.person(), await staff()];
  const crowd = [await server.person(), await server.person(), await server.person()];
  const ad = await seller.postAd({ title: 'Brass lamp' });
  const reportAll = () => Promise.all(crowd.map((person) => report(person, 'listing', ad.id)));
  const act = ({ id }, step, body?) => moderator.post(`/admin/reports/${id}/${step}`, body);
  const open = async () =>
    (await moderator.get('/admin/reports')).data.filter(({ subjectId }) => subjectId === ad.id);

  const [first] = await reportAll();
  await act(first, 'resolve', { outcome: 'dismissed' });
  expect((await crowd[1].get('/notifications')).data[0].message).toMatch(
    /^About the ad “Brass lamp”/,
  );
  expect(await open()).toHaveLength(0);
  await act(first, 'reopen');
  expect(await open()).toHaveLength(3);

  await act(first, 'resolve', { outcome: 'dismissed' });
  await reportAll();
  expect((await seller.get(`/listings/${ad.id}`)).data.status).toBe('approved');
});

test('the entries of one action are logged in the order in which they happened', async () => {
  const [buyer, moderator] = [await server.person(), await staff()];
  for (let round = 0; round < 4; round++) {
    const { id } = await report(buyer, 'listing', (await (await server.person()).postAd()).id);
    await moderator.post(`/admin/reports/${id}/resolve`, {
      outcome: 'upheld',
      suspend: true,
      remove: true,
    });
    expect((await moderator.get('/admin/audit?limit=3')).data).toMatchObject([
      { action: 'listing_deactivated' },
      { action: 'user_suspended', note: 'account_scam' },
      { action: 'report_upheld', report: { id } },
    ]);
  }
});

describe('deleting', () => {
  test('an account keeps its open reports until they are closed, and empties Taken down', async () => {
    const [seller, buyer, moderator] = [
      await server.person(),
      await server.person(),
      await staff(),
    ];
    const ad = await seller.postAd();
    const filed = await report(buyer, 'listing', ad.id);
    await move(moderator, ad, 'deactivated', { reason: 'scam' });
    await Promise.all([leave(seller), leave(buyer)]);
    expect(await find(moderator, '/admin/taken-down', ad)).toBeUndefined();
    expect(await find(moderator, '/admin/reports', filed)).toMatchObject({
      excerpt: ad.title,
      details: 'He wants a deposit',
      reporter: { deleted: true },
    });
    const closing = await moderator.post(`/admin/reports/${filed.id}/resolve`, {
      outcome: 'upheld',
      remove: true,
    });
    expect(closing.status).toBe(200);
    expect(await find(moderator, '/admin/reports?status=closed', filed)).toBeUndefined();
  });

  test('an account leaves its name in no stored answer of anybody else', async () => {
    const [seller, buyer, admin] = [
      await server.person(),
      await server.person(),
      await staff('admin'),
    ];
    const ad = await seller.postAd();
    const { conversationId } = (await buyer.post('/messages', { listingId: ad.id, content: 'Hi' }))
      .data;
    const key = (id) => ({ 'idempotency-key': id });
    await buyer.post(
      `/messages/conversation/${conversationId}/important`,
      { important: true },
      key('a'),
    );
    await admin.patch(`/listings/${ad.id}`, { verified: true }, key('b'));
    await admin.patch(`/admin/users/${seller.id}`, { role: 'moderator' }, key('c'));
    await leave(seller);
    const stored = await server.context().db.selectFrom('client_writes').selectAll().execute();
    expect(stored).toHaveLength(3);
    expect(JSON.stringify(stored)).not.toContain(seller.username);
  });

  test('an account removes the words that only its ads held, until another ad has them', async () => {
    // An earlier test's deletion must have finished its own sweep.
    await server.runJobs();
    const [seller, other] = [await server.person(), await server.person()];
    const ad = await seller.postAd({ title: 'Zorglub Quixmar' });
    await seller.patch(`/listings/${ad.id}`, { title: 'Zorglub Blenvork' });
    await other.postAd({ title: 'Zorglub' });
    const stored = async () => {
      const rows = await server.context().db.selectFrom('search_words').select('word').execute();
      return rows
        .map(({ word }) => word)
        .filter((word) => /^(zorg|quix|blen)/.test(word))
        .sort();
    };
    expect(await stored()).toEqual(['blenvork', 'quixmar', 'zorglub']);
    await leave(seller);
    await server.runJobs();
    expect(await stored()).toEqual(['zorglub']);
    await other.postAd({ title: 'Quixmar' });
    expect(await stored()).toEqual(['quixmar', 'zorglub']);
  });

  test('an ad stops serving its photos, but not one that another ad shows', async () => {
    const seller = await server.person();
    const upload = async () => (await seller.post('/photos', fileForm(JPEG))).data;
    const [own, shared] = [await upload(), await upload()];
    const ad = await seller.postAd({ photos: [own.id, shared.id] });
    await seller.postAd({ photos: [shared.id] });
    await seller.delete(`/listings/${ad.id}`);
    await server.runJobs();
    const statusOf = async ({ url }) => (await fetch(server.url + url)).status;
    expect([await statusOf(own), await statusOf(shared)]).toEqual([404, 200]);
  });
});
