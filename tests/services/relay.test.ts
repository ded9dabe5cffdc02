import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { ServerProcess } from '#tests/support/browser-server.ts';
import { startTestServer } from '#tests/support/test-server.ts';
import { sellerAndBuyer, startNodes } from './cluster.ts';
import { relayLink } from './relay-link.ts';

const contentsHeard = (socket) => socket.heard('new_message').map(({ content }) => content);

test('a server can be stopped while its relay is still connecting to the database', async () => {
  const server = await startTestServer();
  onTestFinished(() => server.stop());
  const link = await relayLink(server.context().settings.DATABASE_URL);
  link.hold();
  await server.restart({ DATABASE_URL: link.url });
  await expect.poll(() => link.waiting.length).toBeGreaterThan(0);

  const context = server.context();
  const restarted = server.restart();
  await expect.poll(() => context.channels).toBeUndefined();
  expect(link.listeners()).toEqual([]);
  link.letThrough();
  await restarted;
  expect((await server.guest.get('/health')).status).toBe(200);
});

test('a node whose listening connection dies silently goes on relaying, and listens again', async () => {
  const [first] = await startNodes(1);
  const link = await relayLink(first.settings.DATABASE_URL);
  const deaf = await ServerProcess.create({ DATABASE_URL: link.url });
  await deaf.start();
  onTestFinished(() => deaf.dispose());
  const { seller, buyer, ad } = await sellerAndBuyer(first);
  const say = (node, content) => buyer.on(node).post('/messages', { listingId: ad.id, content });
  const [onFirst, onDeaf] = [await seller.connect(first), await seller.connect(deaf)];
  const hearsFirst = (content) => say(first, content).then(() => contentsHeard(onDeaf));
  await expect.poll(() => hearsFirst('Before'), { interval: 500 }).toContain('Before');

  link.silenceListeners();
  const sent = [];
  async function listenersAfterMessage() {
    sent.push((await say(deaf, `Turn ${sent.length}`)).data.content);
    return link.listeners().length;
  }
  await expect.poll(listenersAfterMessage, { interval: 1000 }).toBe(2);
  await expect.poll(() => contentsHeard(onFirst)).toEqual(expect.arrayContaining(sent));
  await expect.poll(() => hearsFirst('After'), { interval: 500 }).toContain('After');
});

test('an event of exactly 8,000 bytes, which PostgreSQL cannot carry, reaches the other node', async () => {
  const [first, second] = await startNodes(2);
  const { seller, buyer, ad } = await sellerAndBuyer(first);
  const socket = await seller.connect(second);
  const observer = new pg.Client(first.settings.DATABASE_URL);
  await observer.connect();
  onTestFinished(() => observer.end());
  await observer.query('listen "socket.io#/messages"');
  const payloads = [];
  observer.on('notification', ({ payload }) => payloads.push(payload));

  const say = (content) => buyer.on(first).post('/messages', { listingId: ad.id, content });
  const textOf = (bytes) => 'س'.repeat(bytes >> 1) + 'a'.repeat(bytes % 2);
  await say(textOf(7000));
  const event = () => payloads.find((json) => json.includes('"new_message"'));
  await expect.poll(event).toBeDefined();
  const exact = 7000 + 8000 - Buffer.byteLength(event());
  // Either side too, since a position in the feed may gain a digit.
  const texts = [exact, exact - 1, exact + 1].map(textOf);
  for (const text of texts) await say(text);
  await expect.poll(() => contentsHeard(socket)).toEqual(expect.arrayContaining(texts));
});
