import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { findListing } from '#server/listings/listing-rows.ts';
import { lockListing } from '#server/listings/save-listing.ts';
import { sendMessage } from '#server/messages/send-message.ts';
import { transactShared } from '#server/sync/shared-writes.ts';
import { transact } from '#server/sync/write.ts';
import { serverForTests } from '#tests/support/test-server.ts';

const server = serverForTests();

/** Each stores its name, and tells which transaction it was in. */
function storeAll(writes: { name: string; lock?: string; fails?: boolean }[]) {
  const store = ({ name, lock = name, fails }) =>
    transactShared(server.context(), lock, async (write) => {
      await write.db.insertInto('generated_values').values({ name, value: '' }).execute();
      if (fails) throw new Error(`${name} failed`);
      return write;
    });
  return Promise.allSettled(writes.map(store));
}

async function stored(start: string) {
  const { db } = server.context();
  const rows = db.selectFrom('generated_values').select('name').where('name', 'like', `${start}%`);
  return (await rows.orderBy('name').execute()).map(({ name }) => name);
}

test('writes that wait together share a transaction, unless they need the same lock', async () => {
  const [a, b, c] = await storeAll([{ name: 'a' }, { name: 'b' }, { name: 'c', lock: 'a' }]);
  expect([a.status, c.status]).toEqual(['fulfilled', 'fulfilled']);
  expect(b.value).toBe(a.value);
  expect(c.value).not.toBe(a.value);
});

test('a write waits for the answer to an earlier one with its lock', async () => {
  const steps = [];
  let finish: () => void;
  const first = transactShared(server.context(), 'one', async (write) => {
    await new Promise<void>((resolve) => (finish = resolve));
    write.afterCommit(() => steps.push('first committed'));
  });
  await expect.poll(() => finish).toBeDefined();
  const second = transactShared(server.context(), 'one', async () => steps.push('second started'));
  await sleep(50);
  finish();
  await Promise.all([first, second]);
  expect(steps).toEqual(['first committed', 'second started']);
});

test.runIf(process.env.TEST_DATABASE_URL)(
  'a locked ad holds up only its own messages',
  async () => {
    const [seller, buyer] = [await server.person(), await server.person()];
    const [locked, free] = [await seller.postAd(), await seller.postAd()];
    const say = (ad, content: string) =>
      sendMessage(server.context(), buyer.id, { listingId: ad.id, content, clientId: content });

    const { late } = await transact(server.context(), async (write) => {
      await lockListing(write, locked.id);
      // The lock is held once a query after it has been answered.
      await findListing(write.db, locked.id);
      // More than there are connections.
      const late = Array.from({ length: 12 }, (_, at) => say(locked, `late ${at}`));
      expect((await say(free, 'beside them')).message.seq).toBe(1);
      expect((await say(free, 'after them')).message.seq).toBe(2);
      return { late };
    });
    const order = (await Promise.all(late)).map(({ message }) => message.seq);
    expect(order).toEqual(late.map((_, at) => at + 1));
  },
);

test('a write that fails leaves nothing, and takes no other with it', async () => {
  const names = ['x1', 'x2', 'x3', 'x1'];
  const outcomes = await storeAll(
    names.map((name, at) => ({ name, lock: `${at}`, fails: name === 'x2' })),
  );
  expect(outcomes[1].reason.message).toBe('x2 failed');
  expect(outcomes[2].status).toBe('fulfilled');
  // The database itself refuses one of the two with the same name.
  expect([outcomes[0].status, outcomes[3].status].sort()).toEqual(['fulfilled', 'rejected']);
  expect(await stored('x')).toEqual(['x1', 'x3']);
});

test('a crowd that writes in one instant is answered as if each had written alone', async () => {
  const seller = await server.person();
  const selling = await seller.connect();
  const deals = [];
  for (let at = 0; at < 21; at++) {
    const buyer = await server.person();
    deals.push({ buyer, socket: await buyer.connect(), ad: await seller.postAd() });
  }
  const [blocked, ...welcome] = deals;
  await seller.put(`/blocks/${blocked.buyer.id}`);
  const say = ({ buyer, ad }, clientId: string) =>
    sendMessage(server.context(), buyer.id, {
      ...{ listingId: ad.id, clientId, retry: 0 },
      content: `${clientId} ${buyer.id}`,
    });

  for (const round of ['first', 'second']) {
    const outcomes = await Promise.allSettled(
      [...deals, ...welcome].map((deal) => say(deal, round)),
    );
    expect(outcomes.flatMap(({ reason }) => reason?.code ?? [])).toEqual(['blocked']);
    expect(outcomes.filter(({ value }) => value?.repeated)).toHaveLength(welcome.length);
  }

  const inbox = (await seller.get('/messages/conversations')).data;
  expect(inbox).toHaveLength(welcome.length);
  for (const { id, peer, unreadCount, lastSeq, lastMessage } of inbox) {
    expect([unreadCount, lastSeq, lastMessage.content]).toEqual([2, 2, `second ${peer.id}`]);
    const { buyer, socket } = welcome.find((deal) => deal.buyer.id === peer.id);
    await expect
      .poll(() => socket.heard('conversations_updated').at(-1))
      .toMatchObject([{ id, lastSeq: 2, unreadCount: 0, peer: { id: seller.id } }]);
    const heard = socket.heard('new_message').map(({ content }) => content);
    expect(heard).toEqual([`first ${buyer.id}`, `second ${buyer.id}`]);
  }
  await expect.poll(() => selling.heard('new_message')).toHaveLength(2 * welcome.length);
  const notifications = (await seller.get('/notifications?limit=100')).data;
  const previews = notifications.flatMap(({ values }) => values.preview ?? []);
  expect(previews.sort()).toEqual(welcome.map(({ buyer }) => `second ${buyer.id}`).sort());
});
