import { expect, test } from 'vitest';
import { sendMessage } from '#server/modules/deals/messages/send-message.ts';
import { lockListing } from '#server/modules/listings/save-listing.ts';
import { transact } from '#server/platform/feed/write.ts';
import { serverForTests } from '#tests/support/test-server.ts';

const server = serverForTests();

test.runIf(process.env.TEST_DATABASE_URL)(
  'a locked ad holds up only its own messages',
  async () => {
    const [seller, buyer] = [await server.person(), await server.person()];
    const [locked, free] = [await seller.postAd(), await seller.postAd()];
    const say = (ad, content: string) =>
      sendMessage(server.context(), buyer.id, { listingId: ad.id, content, clientId: content });

    const { late } = await transact(server.context(), async (write) => {
      await lockListing(write, locked.id);
      const late = Array.from({ length: 4 }, (_, at) => say(locked, `late ${at}`));
      expect((await say(free, 'beside them')).message.seq).toBe(1);
      expect((await say(free, 'after them')).message.seq).toBe(2);
      return { late };
    });
    const order = (await Promise.all(late)).map(({ message }) => message.seq);
    expect(order.toSorted()).toEqual(late.map((_, at) => at + 1));
  },
);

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
