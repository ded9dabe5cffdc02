import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { ServerProcess } from '#tests/support/browser-server.ts';
import { sellerAndBuyer, startNodes } from './cluster.ts';

test('a lone node stops relaying events through the database, until another joins it', async () => {
  const [first] = await startNodes(1);
  const { DATABASE_URL } = first.settings;
  const { seller, buyer, ad } = await sellerAndBuyer(first);
  const say = (content) => buyer.on(first).post('/messages', { listingId: ad.id, content });
  const contentsHeard = (socket) => socket.heard('new_message').map(({ content }) => content);
  const nearby = await seller.connect(first);

  const observer = new pg.Client(DATABASE_URL);
  await observer.connect();
  onTestFinished(() => observer.end());
  await observer.query('listen "socket.io#/messages"');
  const nextPayload = () => new Promise((resolve) => observer.once('notification', resolve));
  let turn = 0;
  async function nextRelayAfterMessage() {
    const relayed = nextPayload();
    await say(`Turn ${++turn}`);
    return JSON.parse((await relayed).payload).data ? 'an event' : 'a heartbeat';
  }
  await expect.poll(nextRelayAfterMessage, { interval: 500 }).toBe('a heartbeat');
  await expect.poll(() => contentsHeard(nearby)).toContain(`Turn ${turn}`);

  const second = await ServerProcess.create({ DATABASE_URL });
  onTestFinished(() => second.dispose());
  await second.start();
  const faraway = await seller.connect(second);
  await expect
    .poll(() => say('Salam').then(() => contentsHeard(faraway)), { interval: 300 })
    .toContain('Salam');
});
