import { importJWK, jwtVerify } from 'jose';
import { describe, expect, onTestFinished, test } from 'vitest';
import { generateVAPIDKeys } from 'web-push';
import { PUSH_PATHS } from '#domain/push/subscription.ts';
import { placeOf } from '#domain/sync/changes.ts';
import { postPush } from '#server/modules/notifications/push/post-push.ts';
import { vapidOf } from '#server/modules/notifications/push/vapid.ts';
import { transact } from '#server/platform/feed/write.ts';
import { startPushReceiver } from '#tests/support/push-receiver.ts';
import { PASSWORD, serverForTests, startTestServer } from '#tests/support/test-server.ts';

const READING_GRACE_MS = 2000;
const SUBJECT = 'mailto:ops@joutia.example';
const server = serverForTests({ PUSH_ALLOW_LOOPBACK: 'on', VAPID_SUBJECT: SUBJECT });

async function newReceiver(rules = {}) {
  const receiver = await startPushReceiver(rules);
  onTestFinished(receiver.close);
  return receiver;
}

async function subscribe(person, { declarative = undefined, ...rules } = {}) {
  const receiver = await newReceiver(rules);
  const { subscription } = receiver;
  const body = { subscription, endpoint: subscription.endpoint, userAgent: 'Test', declarative };
  expect((await person.post(PUSH_PATHS.subscribe, body)).status).toBe(201);
  return receiver;
}

const subscriptionOf = async (person) =>
  (await person.get(PUSH_PATHS.subscription)).data.subscription;

async function deal(sellerAccount = {}, adFields = {}, browser = {}) {
  const seller = await server.person(sellerAccount);
  const buyer = await server.person();
  const ad = await seller.postAd(adFields);
  const device = await subscribe(seller, browser);
  async function say(content) {
    const sent = await buyer.post('/messages', { listingId: ad.id, content });
    await after(READING_GRACE_MS);
    return sent.data;
  }
  return { seller, buyer, ad, device, say };
}

async function after(ms) {
  server.skip(ms);
  await server.runJobs();
}

const valuesOf = ({ payload }, entity) =>
  payload.changes.filter((change) => change.entity === entity).map(({ value }) => value);

describe('a subscription', () => {
  test('belongs to one session, which can read it and end it', async () => {
    const phone = await server.person();
    const laptop = await server.signIn(phone.id);
    const { subscription } = await subscribe(phone);
    expect(await subscriptionOf(laptop)).toBeNull();
    await laptop.delete(PUSH_PATHS.unsubscribe);
    expect(await subscriptionOf(phone)).toEqual(subscription);
    await phone.delete(PUSH_PATHS.unsubscribe);
    expect(await subscriptionOf(phone)).toBeNull();
  });

  test('ends with its session', async () => {
    const { seller, device, say } = await deal();
    await seller.post('/auth/logout', { refreshToken: seller.refreshToken });
    await say('Salam');
    expect(device.received).toEqual([]);
  });

  test('moves to the next person who subscribes in that browser', async () => {
    const { device, say } = await deal();
    await (await server.person()).post(PUSH_PATHS.subscribe, { subscription: device.subscription });
    await say('Salam');
    expect(device.received).toEqual([]);
  });

  test('can be renewed with the device cookie alone, but not by a guest', async () => {
    const { email } = await server.person();
    const login = await server.guest.post('/auth/login', { email, password: PASSWORD });
    const cookie = login.headers.getSetCookie().find((line) => line.startsWith('joutia-device'));
    const body = { subscription: (await newReceiver()).subscription };
    const headers = { cookie: cookie.split(';')[0] };
    expect((await server.guest.post(PUSH_PATHS.subscribe, body)).status).toBe(401);
    expect((await server.guest.post(PUSH_PATHS.subscribe, body, headers)).status).toBe(201);
  });

  test('at an address that leads nowhere is refused, and one stored earlier does not count', async () => {
    const person = await server.person();
    const { keys } = (await subscribe(person)).subscription;
    const endpoint = 'https://permanently-removed.invalid/fcm/send/abc';
    const { body } = await person.post(PUSH_PATHS.subscribe, { subscription: { endpoint, keys } });
    expect(body.code).toBe('push_endpoint_refused');
    await transact(server.context(), ({ db }) =>
      db
        .updateTable('push_subscriptions')
        .set({ endpoint })
        .where('auth', '=', keys.auth)
        .execute(),
    );
    expect(await subscriptionOf(person)).toBeNull();
  });

  test('is refused with keys that cannot encrypt', async () => {
    const person = await server.person();
    const { endpoint, keys } = (await newReceiver()).subscription;
    for (const bad of [{ p256dh: 'abc' }, { p256dh: `B${'A'.repeat(86)}` }, { auth: 'short' }]) {
      const subscription = { endpoint, keys: { ...keys, ...bad } };
      const { status, body } = await person.post(PUSH_PATHS.subscribe, { subscription });
      expect([status, body.code]).toEqual([400, 'push_keys_invalid']);
    }
  });
});

describe('a push', () => {
  test('is signed, encrypted, in the recipient’s language, and carries what the feed does', async () => {
    const { seller, buyer, device, say } = await deal({ locale: 'fr-FR' });
    const since = (await seller.get('/sync')).data.cursor;
    const message = await say('Toujours disponible ?');

    const [push] = device.received;
    const { epoch } = placeOf(since);
    // The message, and the notice that the ad was posted.
    expect(push.payload).toMatchObject({ userId: seller.id, epoch, locale: 'fr-FR', badge: 2 });
    expect(valuesOf(push, 'notification')[0].title).toBe(`Nouveau message de ${buyer.username}`);
    expect(valuesOf(push, 'message')).toEqual([message]);
    const inOrder = push.payload.changes.toSorted((a, b) => a.position - b.position);
    expect(inOrder).toEqual((await seller.get(`/sync?since=${since}`)).data.changes);

    const point = Buffer.from((await server.guest.get(PUSH_PATHS.key)).data.publicKey, 'base64url');
    const [x, y] = [1, 33].map((at) => point.subarray(at, at + 32).toString('base64url'));
    const key = await importJWK({ kty: 'EC', crv: 'P-256', x, y }, 'ES256');
    const { payload } = await jwtVerify(/t=([^,]+)/.exec(push.headers.authorization)[1], key);
    expect(payload).toMatchObject({
      sub: SUBJECT,
      aud: new URL(device.subscription.endpoint).origin,
    });
  });

  test('leaves once for each device, however often the message is sent', async () => {
    const { seller, buyer, ad, device } = await deal();
    const second = await subscribe(await server.signIn(seller.id));
    const body = { listingId: ad.id, content: 'Salam', clientId: 'once' };
    await Promise.all([buyer.post('/messages', body), buyer.post('/messages', body)]);
    await after(READING_GRACE_MS);
    expect([device.received.length, second.received.length]).toEqual([1, 1]);
  });

  test.each([
    ['Arabic', 'س', 40],
    ['emoji', '🐪', 25],
    ['escaped', '\u0001', 15],
  ])(
    'of a 4,000-character %s message fits, and sync has the full text',
    async (_, character, kept) => {
      const { seller, device, say } = await deal({ locale: 'ar-MA' }, { title: 'ط'.repeat(120) });
      const content = character.repeat(4000);
      const { id } = await say(content);
      const [push] = device.received;
      expect(device.tooLarge).toEqual([]);
      expect(valuesOf(push, 'message')[0].content).toMatch(
        new RegExp(`^${character}{${kept},}…$`, 'u'),
      );
      const { changes } = (await seller.get('/sync?since=0')).data;
      expect(changes.find((change) => change.id === id).value.content).toBe(content);
    },
  );

  test('keeps a message whole when it fits, with the unread ones before it', async () => {
    const { device, say } = await deal();
    const contents = ['Salam', 'Toujours disponible ?'];
    for (const content of contents) await say(content);
    const second = device.received[1];
    expect(valuesOf(second, 'message').map(({ content }) => content)).toEqual(contents.reverse());
  });

  test('of three unread Arabic messages fits what Firefox on Android takes', async () => {
    const { device, say } = await deal({ locale: 'ar-MA' }, { title: 'ثلاجة كبيرة في حالة جيدة' });
    const contents = ['السلام عليكم', 'واش مازال متوفرة؟', 'شحال آخر ثمن الله يحفظك؟'];
    for (const content of contents) await say(content);
    expect(device.tooLarge).toEqual([]);
    expect(device.received.map((push) => valuesOf(push, 'message')[0].content)).toEqual(contents);
  });

  test('from each of six buyers reaches a phone that was off', async () => {
    const { ad, device } = await deal();
    const buyers = await Promise.all(Array.from({ length: 6 }, () => server.person()));
    for (const buyer of buyers)
      await buyer.post('/messages', { listingId: ad.id, content: 'Salam' });
    await after(READING_GRACE_MS);
    const titles = device.keptWhileOff().map(({ payload }) => payload.notification.title);
    expect(titles.sort()).toEqual(
      buyers.map(({ username }) => `New message from ${username}`).sort(),
    );
  });

  test('describes its alert in the declarative form, which holds the payload for a browser that reads nothing else', async () => {
    const { seller, buyer, ad, device, say } = await deal({ locale: 'fr-FR' });
    const safari = await subscribe(await server.signIn(seller.id), { declarative: true });
    const message = await say('Salam');
    const path = `/messages?listing=${ad.id}&conversation=${encodeURIComponent(message.conversationId)}`;
    const [plain, declarative] = [device, safari].map(({ received }) => received[0].payload);
    for (const payload of [plain, declarative]) {
      expect(payload).toMatchObject({ web_push: 8030, mutable: true, app_badge: 2 });
      expect(payload.notification).toMatchObject({
        title: `Nouveau message de ${buyer.username}`,
        body: 'Salam',
        lang: 'fr-FR',
        navigate: server.context().settings.PUBLIC_URL + path,
      });
    }
    expect(valuesOf(declarative.notification.data, 'message')).toEqual([message]);
    expect(declarative.changes).toBeUndefined();
  });

  test('is signed with the same token for an hour', async () => {
    const { seller, device } = await deal();
    for (const minutes of [0, 59, 2]) {
      server.skip(minutes * 60_000);
      await (await server.signIn(seller.id)).post('/notifications', { title: 'Note' });
      await server.runJobs();
    }
    const [first, second, third] = device.received.map(({ headers }) => headers.authorization);
    expect(second).toBe(first);
    expect(third).not.toBe(first);
  });

  test('is not sent for a type that the user has switched off for push', async () => {
    const { seller, ad, device, say } = await deal();
    await seller.patch('/users/profile', { notificationChoices: { new_message: { push: false } } });
    await say('Salam');
    await seller.post(`/listings/${ad.id}/status`, { status: 'deactivated' });
    await server.runJobs();
    const types = device.received.map((push) => valuesOf(push, 'notification')[0].type);
    expect(types).toEqual(['listing_deactivated']);
  });

  test('still comes to someone who has the app open and has not read the message', async () => {
    const { seller, device, say } = await deal();
    await seller.connect();
    await say('Salam');
    expect(device.received).toHaveLength(1);
  });
});

describe('when the push service', () => {
  test.each([404, 410])('answers %i, the subscription is dropped', async (status) => {
    const { seller, device, say } = await deal();
    device.replies.push({ status });
    await say('Salam');
    expect(await subscriptionOf(seller)).toBeNull();
  });

  test.each([1700, 1100])(
    'takes only %i bytes, a smaller push follows its 413',
    async (maxBytes) => {
      const { buyer, device, say } = await deal({}, {}, { maxBytes });
      await say('س'.repeat(1000));
      expect(device.tooLarge.length).toBeGreaterThan(0);
      expect(device.received.map(({ payload }) => payload.notification.title)).toEqual([
        `New message from ${buyer.username}`,
      ]);
    },
  );

  test('answers 429, the push waits for Retry-After, through a restart too', async () => {
    const { device, say } = await deal();
    device.replies.push({ status: 429, headers: { 'retry-after': '300' } });
    await say('Salam');
    await server.restart();
    await after(100_000);
    expect(device.received).toHaveLength(1);
    await after(200_000);
    expect(device.received).toHaveLength(2);
  });

  test('answers 5xx, the push is tried again until it is taken', async () => {
    const { device, say } = await deal();
    device.replies.push({ status: 500 }, { status: 503 });
    await say('Salam');
    for (const ms of [1000, 2000, 60_000]) await after(ms);
    expect(device.received).toHaveLength(3);
  });

  test('is slow to take it, what was read meanwhile is not pushed', async () => {
    const { seller, device, say } = await deal();
    device.replies.push({ status: 503, headers: { 'retry-after': '120' } });
    const { conversationId } = await say('Salam');
    await seller.post(`/messages/conversation/${conversationId}/read`, { upTo: 1 });
    await after(120_000);
    expect(device.received).toHaveLength(1);
  });

  test('redirects, the redirect is not followed and the push not repeated', async () => {
    const { device, say } = await deal();
    const elsewhere = await newReceiver();
    device.replies.push({ status: 307, headers: { location: elsewhere.subscription.endpoint } });
    await say('Salam');
    await after(10_000);
    expect([device.received.length, elsewhere.received.length]).toEqual([1, 0]);
  });

  test('never answers, the attempt fails instead of holding the queue', async () => {
    const { subscription, replies } = await newReceiver();
    replies.push('silence');
    const push = { json: '{}', urgent: false };
    await expect(postPush(server.context(), subscription, push, 500)).rejects.toThrow(/abort/i);
  });
});

test('by default the keys are made once and loopback is refused; settings give other keys', async () => {
  const plain = await startTestServer();
  onTestFinished(plain.stop);
  const publicKey = async () => (await plain.guest.get(PUSH_PATHS.key)).data.publicKey;
  const { subscription } = await newReceiver();
  const refused = await (await plain.person()).post(PUSH_PATHS.subscribe, { subscription });
  expect([refused.status, refused.body.code]).toEqual([400, 'push_endpoint_refused']);

  const generated = await publicKey();
  await plain.restart();
  expect(await publicKey()).toBe(generated);
  const given = generateVAPIDKeys();
  await plain.restart({ VAPID_PUBLIC_KEY: given.publicKey, VAPID_PRIVATE_KEY: given.privateKey });
  expect(await publicKey()).toBe(given.publicKey);

  const context = plain.context();
  const mismatched = { ...context, settings: { ...context.settings, VAPID_PUBLIC_KEY: generated } };
  await expect(vapidOf(mismatched)).rejects.toThrow(/not a P-256 pair/);
});
