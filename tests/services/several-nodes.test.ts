import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { apiClient } from '#tests/support/api-client.ts';
import { createAccount } from '#tests/support/browser-accounts.ts';
import { startPostgres } from '../../scripts/services/postgres.js';
import { register, sellerAndBuyer, startNodes, wholeThread } from './cluster.ts';

const numbered = (prefix, count) =>
  Array.from({ length: count }, (_, index) => `${prefix} ${index}`);

/** Sends as an outbox does: again, to the next node, until one acknowledges. */
async function sendAll(person, nodes, listingId, contents, afterEach = (_sent: number) => {}) {
  let attempt = 0;
  for (const [index, content] of contents.entries()) {
    for (;;) {
      const message = { listingId, content, clientId: content };
      const { status } = await person
        .on(nodes[attempt % nodes.length])
        .post('/messages', message)
        .catch(() => ({}));
      if (status === 201) break;
      expect([undefined, 503]).toContain(status);
      attempt++;
      await sleep(50);
    }
    afterEach(index + 1);
  }
}

/** Nodes that have just started may not be listening to each other yet. */
async function linked(speaker, listener, conversationId) {
  const before = listener.heard('typing').length;
  await expect
    .poll(() => speaker.emit('typing', { conversationId }) && listener.heard('typing').length, {
      interval: 300,
    })
    .toBeGreaterThan(before);
}

test('nodes that start together share keys, sockets, logouts and rate limits', async () => {
  const [a, b] = await startNodes(2, { RATE_LIMITS: 'on' });
  const { seller, buyer, ad } = await sellerAndBuyer(a);
  const { conversationId } = (
    await buyer.on(b).post('/messages', { listingId: ad.id, content: 'Salam' })
  ).data;
  const [buying, selling] = [await buyer.connect(a), await seller.connect(b)];
  await linked(buying, selling, conversationId);

  // The long one is over the 8,000 bytes that a PostgreSQL notification holds.
  const contents = ['ع'.repeat(4000), ...numbered('Short', 10)];
  for (const content of contents) buying.emit('send_message', { listingId: ad.id, content });
  const heard = () =>
    selling
      .heard('new_message')
      .map(({ content }) => content)
      .filter((content) => content !== 'Salam');
  await expect.poll(heard).toEqual(contents);

  await seller.on(a).post('/auth/logout');
  await expect.poll(() => selling.connected).toBe(false);
  expect((await seller.on(b).get('/users/profile')).status).toBe(401);

  const guess = (node) =>
    apiClient(() => node.url).post('/auth/login', { email: buyer.email, password: 'wrong' });
  for (let round = 0; round < 5; round++) await Promise.all([guess(a), guess(b)]);
  expect([(await guess(a)).status, (await guess(b)).status]).toEqual([429, 429]);
});

test('nodes count a sender’s messages together, to within ten each', async () => {
  const nodes = await startNodes(2, { RATE_LIMITS: 'on' });
  const { buyer, ad } = await sellerAndBuyer(nodes[0]);
  const statuses = [];
  for (let at = 0; at < 440; at++) {
    const sender = buyer.on(nodes[at % 2]);
    statuses.push((await sender.post('/messages', { listingId: ad.id, content: 'Salam' })).status);
  }
  expect(new Set(statuses.slice(0, 400))).toEqual(new Set([201]));
  expect(new Set(statuses.slice(420))).toEqual(new Set([429]));
});

test('categories and a brand that change on one node are served by another at once', async () => {
  const [a, b] = await startNodes(2);
  const admin = await createAccount(a, 'nadia', 'admin');
  const homePage = async () => (await fetch(b.url)).text();
  expect(await homePage()).not.toMatch(/Felah|Tractors/);

  const { id } = await admin.api('POST', '/admin/categories', {
    names: { en: 'Tractors' },
    position: 0,
  });
  const { version } = await admin.api('GET', '/admin/site/brand');
  await admin.api('PUT', '/admin/site/brand', { version, value: { name: 'Felah' } });

  expect(await b.api('GET', '/site')).toMatchObject({ name: 'Felah' });
  expect(await homePage()).toMatch(/<title>[^<]*Felah.*Tractors/s);
  const ad = { title: 'Massey Ferguson 385', price: 45000, category: id, city: 'rabat' };
  expect((await (await register(b)).on(b).post('/listings', ad)).body).toMatchObject({
    data: { category: id },
  });
});

test('a node that is killed in the middle of a chat loses nothing and doubles nothing', async () => {
  const [a, b] = await startNodes(2);
  const { seller, buyer, ad } = await sellerAndBuyer(a);
  await sendAll(buyer, [a], ad.id, ['Salam']);
  const [asked, answered] = [numbered('Question', 60), numbered('Answer', 60)];
  let killed;
  await Promise.all([
    sendAll(buyer, [a, b], ad.id, asked),
    sendAll(seller, [b], ad.id, answered, (sent) => {
      if (sent === 10) killed = a.kill('SIGKILL');
    }),
  ]);
  await killed;
  const contents = (await wholeThread(buyer.on(b), ad.id)).map(({ content }) => content);
  expect(contents.filter((content) => content.startsWith('Question'))).toEqual(asked);
  expect(contents.filter((content) => content.startsWith('Answer'))).toEqual(answered);
});

test('PostgreSQL crashes under load: what was acknowledged stays, and the nodes carry on', async () => {
  const postgres = await startPostgres();
  onTestFinished(postgres.remove);
  const nodes = await startNodes(2, postgres.settings);
  const { seller, buyer, ad } = await sellerAndBuyer(nodes[0]);
  const buyers = [buyer, await register(nodes[1]), await register(nodes[1])];
  const contents = numbered('Message', 40);
  let restarted;
  const crash = (sent) => {
    if (sent === 15) restarted ??= postgres.stop('SIGQUIT').then(postgres.start);
  };
  await Promise.all(buyers.map((person) => sendAll(person, nodes, ad.id, contents, crash)));
  await restarted;

  for (const node of nodes)
    await expect.poll(async () => (await seller.on(node).get('/health')).status).toBe(200);
  const threads = await Promise.all(
    buyers.map((person) => wholeThread(person.on(nodes[0]), ad.id)),
  );
  for (const thread of threads) expect(thread.map(({ content }) => content)).toEqual(contents);
  await linked(
    await buyer.connect(nodes[0]),
    await seller.connect(nodes[1]),
    threads[0][0].conversationId,
  );
});
