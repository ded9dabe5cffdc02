import { describe, expect, test } from 'vitest';
import { connectSocket } from '#tests/support/api-client.ts';
import { serverForTests } from '#tests/support/test-server.ts';

const server = serverForTests();

async function deal() {
  const [seller, buyer] = [await server.person(), await server.person()];
  const ad = await seller.postAd();
  const say = (person, content, more = {}) =>
    person.post('/messages', { listingId: ad.id, content, ...more });
  const inbox = async (person) => (await person.get('/messages/conversations')).data;
  const history = async (person, query = '') => person.get(`/messages/listing/${ad.id}${query}`);
  return { seller, buyer, ad, say, inbox, history };
}

const contents = (messages) => messages.map((message) => message.content);

describe('over HTTP', () => {
  test('a message reaches the seller, whose inbox shows it as unread', async () => {
    const { seller, buyer, ad, say, inbox } = await deal();
    const sent = await say(buyer, ' واش باقي؟ <b> ', { clientId: 'a' });
    expect(sent.data).toMatchObject({
      listingId: ad.id,
      senderId: buyer.id,
      content: ' واش باقي؟ <b> ',
      clientId: 'a',
    });
    expect(await inbox(seller)).toMatchObject([
      {
        id: sent.data.conversationId,
        listing: { id: ad.id, status: 'approved' },
        unreadCount: 1,
        lastMessage: {
          content: sent.data.content,
          timestamp: sent.data.createdAt,
          isFromMe: false,
        },
      },
    ]);
    expect(await inbox(buyer)).toMatchObject([{ unreadCount: 0, lastMessage: { isFromMe: true } }]);
  });

  test('a repeated client id is one message and one notification, but the same text twice is two', async () => {
    const { seller, buyer, say, history } = await deal();
    const socket = await seller.connect('/notifications');
    const answers = await Promise.all(
      [1, 2, 3].map(() => say(buyer, 'Hello', { clientId: 'same' })),
    );
    expect(new Set(answers.map(({ data }) => data.id)).size).toBe(1);
    await say(buyer, 'Hello', { clientId: 'other' });
    expect(contents((await history(seller)).data)).toEqual(['Hello', 'Hello']);
    await expect.poll(() => socket.heard('notification_stats_update')).toHaveLength(2);
    expect(socket.heard('notification_created')).toHaveLength(2);
  });

  test('nobody reads or writes a thread that is not theirs', async () => {
    const { buyer, say, history } = await deal();
    const { conversationId } = (await say(buyer, 'Private')).data;
    for (const role of ['user', 'admin']) {
      const other = await server.person({ role });
      expect((await history(other)).data).toEqual([]);
      expect((await history(other, `?conversationId=${conversationId}`)).status).toBe(404);
      expect((await say(other, 'Hi', { conversationId })).status).toBe(404);
      expect((await other.post(`/messages/conversation/${conversationId}/important`)).status).toBe(
        404,
      );
    }
  });

  test('a seller with several buyers must say which one the answer is for', async () => {
    const { seller, buyer, say, history } = await deal();
    expect((await say(seller, 'Anyone?')).body.code).toBe('own_listing');
    const { conversationId } = (await say(buyer, 'One')).data;
    expect((await say(seller, 'To one')).data.conversationId).toBe(conversationId);
    const second = await server.person();
    await say(second, 'Two');
    expect((await say(seller, 'To whom?')).body.code).toBe('conversation_required');
    await say(seller, 'To one again', { conversationId });
    expect(contents((await history(second)).data)).toEqual(['Two']);
    expect((await history(seller)).data).toHaveLength(4);
  });

  test('history gives the newest page, oldest first, and leads to older ones', async () => {
    const { buyer, say, history } = await deal();
    for (const content of 'abcde') await say(buyer, content);
    const newest = await history(buyer, '?limit=3');
    const older = await history(buyer, `?limit=3&cursor=${newest.body.nextCursor}`);
    expect([contents(older.data), contents(newest.data)]).toEqual([
      ['a', 'b'],
      ['c', 'd', 'e'],
    ]);
    expect(older.body.nextCursor).toBeNull();
  });

  test('conversations are sorted by their latest message, newest first', async () => {
    const { seller, buyer, say, inbox } = await deal();
    const second = await server.person();
    for (const [person, content] of [
      [buyer, 'a'],
      [second, 'b'],
      [buyer, 'c'],
    ]) {
      server.skip(10);
      await say(person, content);
    }
    expect(contents((await inbox(seller)).map(({ lastMessage }) => lastMessage))).toEqual([
      'c',
      'b',
    ]);
  });

  test('a mark that was made before a message arrived leaves that message unread', async () => {
    const { seller, buyer, say } = await deal();
    const first = (await say(buyer, 'Seen')).data;
    await say(buyer, 'Not seen');
    const read = (body?) =>
      seller.post(`/messages/conversation/${first.conversationId}/read`, body);
    expect((await read({ upTo: first.seq })).data.unreadCount).toBe(1);
    expect((await read()).data.unreadCount).toBe(0);
    expect((await read({ upTo: first.seq })).data.unreadCount).toBe(0);
  });

  test('a message on a sold listing does not raise the unread count, and no new thread starts', async () => {
    const { seller, buyer, ad, say, inbox } = await deal();
    await say(buyer, 'Before');
    await seller.post(`/listings/${ad.id}/status`, { status: 'sold' });
    expect((await say(buyer, 'After')).status).toBe(201);
    expect((await inbox(seller))[0]).toMatchObject({ unreadCount: 1, listing: { status: 'sold' } });
    expect((await say(await server.person(), 'Late')).body.code).toBe('listing_sold');
  });

  test('a late copy of a refused message stays refused, until its writer tries again', async () => {
    const { seller, buyer, ad, say } = await deal();
    const send = async (retry) => (await say(buyer, 'Hello', { clientId: 'late', retry })).status;
    await seller.post(`/listings/${ad.id}/status`, { status: 'sold' });
    expect(await send(0)).toBe(409);
    await seller.post(`/listings/${ad.id}/status`, { status: 'approved' });
    expect([await send(0), await send(1), await send(0)]).toEqual([409, 201, 201]);
  });

  test('the thread of a deleted listing stays readable, and takes no more messages', async () => {
    const { seller, buyer, ad, say, history } = await deal();
    await say(buyer, 'Before');
    await seller.delete(`/listings/${ad.id}`);
    expect((await say(buyer, 'After')).body.code).toBe('listing_deleted');
    expect(contents((await history(buyer)).data)).toEqual(['Before']);
  });

  test("'important' turns over without a body, for one side only", async () => {
    const { seller, buyer, say, inbox } = await deal();
    const path = `/messages/conversation/${(await say(buyer, 'Hi')).data.conversationId}/important`;
    expect((await buyer.post(path)).data.important).toBe(true);
    expect((await inbox(seller))[0].important).toBe(false);
    expect((await buyer.post(path, { important: true })).data.important).toBe(true);
    expect((await buyer.post(path)).data.important).toBe(false);
  });

  test('a message is 1 to 4,000 characters that can be stored', async () => {
    const { buyer, say } = await deal();
    expect((await say(buyer, '🌿'.repeat(4000))).status).toBe(201);
    for (const content of ['', ' \n', 'a'.repeat(4001), 'a\0b', '\ud83c', 7]) {
      const { status, body } = await say(buyer, content);
      expect([status, Object.keys(body.fields)]).toEqual([400, ['content']]);
    }
  });
});

describe('over the socket', () => {
  test('a bad token is a connect_error on both namespaces', async () => {
    for (const namespace of ['/messages', '/notifications']) {
      await expect(connectSocket(server.url, namespace, 'nonsense')).rejects.toMatchObject({
        data: { status: 401 },
      });
    }
  });

  test("the sender hears message_sent; the other person and the sender's other devices hear new_message", async () => {
    const { seller, buyer, ad } = await deal();
    const stranger = await (await server.person()).connect();
    const [phone, laptop, theirs] = [
      await buyer.connect(),
      await buyer.connect(),
      await seller.connect(),
    ];
    stranger.emit('join_conversation', { listingId: ad.id });
    await stranger.next('conversation_messages');
    const texts = Array.from({ length: 20 }, (_, index) => `Message ${index}`);
    for (const content of texts) phone.emit('send_message', { listingId: ad.id, content });
    await expect.poll(() => contents(phone.heard('message_sent'))).toEqual(texts);
    await expect.poll(() => contents(laptop.heard('new_message'))).toEqual(texts);
    await expect.poll(() => contents(theirs.heard('new_message'))).toEqual(texts);
    await expect
      .poll(() => theirs.heard('conversations_updated').at(-1))
      .toMatchObject([{ unreadCount: 20 }]);
    expect([phone.heard('new_message'), stranger.heard('new_message')]).toEqual([[], []]);
  });

  test('the null id of a thread that is yet to start can be sent back as it came', async () => {
    const { buyer, ad } = await deal();
    const socket = await buyer.connect();
    socket.emit('join_conversation', { listingId: ad.id, conversationId: null });
    const { listingId, conversationId } = await socket.next('conversation_messages');
    expect(conversationId).toBeNull();
    socket.emit('send_message', { listingId, conversationId, content: 'Salam' });
    expect(await socket.next('message_sent')).toMatchObject({ content: 'Salam' });
  });

  test('the server pings every 25 s, and waits 60 s for the answer', async () => {
    const handshake = await fetch(`${server.url}/socket.io/?EIO=4&transport=polling`);
    expect(await handshake.text()).toContain('"pingInterval":25000,"pingTimeout":60000');
  });

  test('a message sent by HTTP and again by socket is answered with the first', async () => {
    const { buyer, ad, say } = await deal();
    const first = (await say(buyer, 'Once', { clientId: 'x' })).data;
    const socket = await buyer.connect();
    socket.emit('send_message', { listingId: ad.id, content: 'Once', clientId: 'x' });
    expect(await socket.next('message_sent')).toEqual(first);
  });

  test('the open conversation stays read until it is left', async () => {
    const { seller, buyer, ad, say, inbox } = await deal();
    await say(buyer, 'First');
    const socket = await seller.connect();
    socket.emit('join_conversation', { listingId: ad.id });
    expect(contents((await socket.next('conversation_messages')).messages)).toEqual(['First']);
    expect((await inbox(seller))[0].unreadCount).toBe(0);
    await say(buyer, 'Second');
    await expect.poll(async () => (await inbox(buyer))[0].peerReadSeq).toBe(2);
    socket.emit('leave_conversation', { listingId: ad.id });
    socket.emit('send_message', { listingId: ad.id, content: 'Bye' });
    await socket.next('message_sent');
    await say(buyer, 'Third');
    expect((await inbox(seller))[0].unreadCount).toBe(1);
  });

  test('what is refused is answered by message_error or conversation_error', async () => {
    const socket = await (await server.person()).connect();
    socket.emit('send_message', { listingId: 'none', content: 'Hi', clientId: 'c' });
    expect(await socket.next('message_error')).toMatchObject({
      code: 'listing_not_found',
      clientId: 'c',
    });
    socket.emit('send_message', null);
    expect(await socket.next('message_error')).toMatchObject({ code: 'invalid_input' });
    socket.emit('join_conversation', { listingId: 'none' });
    expect(await socket.next('conversation_error')).toMatchObject({
      code: 'listing_not_found',
      listingId: 'none',
    });
  });

  test('typing reaches the other person', async () => {
    const { seller, buyer, say } = await deal();
    const { conversationId } = (await say(buyer, 'Hi')).data;
    const [mine, theirs] = [await buyer.connect(), await seller.connect()];
    mine.emit('typing', { conversationId });
    expect(await theirs.next('typing')).toEqual({ conversationId });
  });
});
