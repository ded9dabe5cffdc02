import { describe, expect, test } from 'vitest';
import { PASSWORD, serverForTests } from '#tests/support/test-server.ts';

const server = serverForTests();

async function market() {
  const seller = await server.person();
  const ad = await seller.postAd();

  async function newBuyer(account = {}) {
    const buyer = await server.person(account);
    const hello = await buyer.post('/messages', { listingId: ad.id, content: 'Hello' });
    const ref = { listingId: ad.id, conversationId: hello.data.conversationId };
    const say = (person, detail, more = {}) =>
      person.post('/messages', { ...ref, content: 'As its sender words it', detail, ...more });
    const thread = async () => (await buyer.get('/messages/conversations')).data[0];
    const answer = (person, made, answer, more = {}) =>
      say(person, { kind: 'offer_answer', offerId: made.data.id, answer }, more);
    const offer = (person, amount) => say(person, { kind: 'offer', amount });
    return { buyer, say, thread, offer, answer };
  }

  const isReserved = async () => (await seller.get(`/listings/${ad.id}`)).data.reserved;
  const setStatus = (status, more = {}) =>
    seller.post(`/listings/${ad.id}/status`, { status, ...more });
  return { seller, ad, newBuyer, isReserved, setStatus };
}

describe('haggling', () => {
  test('a counter-offer replaces the open one, and accepting it reserves the ad', async () => {
    const { seller, newBuyer, isReserved } = await market();
    const { buyer, offer, answer, thread } = await newBuyer();
    const first = await offer(buyer, 200);
    const counter = await offer(seller, 250.5);
    expect((await answer(seller, first, 'accepted')).body.code).toBe('offer_closed');
    expect(await isReserved()).toBe(false);

    const accept = () => answer(buyer, counter, 'accepted', { clientId: 'once' });
    expect((await accept()).data.id).toBe((await accept()).data.id);
    expect(await thread()).toMatchObject({
      offer: { id: counter.data.id, amount: 250.5, senderId: seller.id, status: 'accepted' },
      listing: { reserved: true },
      lastSeq: 4,
    });
    expect((await offer(buyer, 100)).body.code).toBe('offer_agreed');
  });

  test('only its recipient answers an open offer, and only its sender withdraws it', async () => {
    const { seller, newBuyer } = await market();
    const { buyer, offer, answer, thread } = await newBuyer();
    const made = await offer(buyer, 200);
    expect((await answer(buyer, made, 'accepted')).body.code).toBe('offer_own');
    expect((await answer(buyer, made, 'declined')).body.code).toBe('offer_own');
    expect((await answer(seller, made, 'withdrawn')).body.code).toBe('offer_not_yours');
    expect((await answer(await server.person(), made, 'accepted')).status).toBe(404);
    expect(await thread()).toMatchObject({ offer: { status: 'open' }, lastSeq: 2 });

    await answer(seller, made, 'declined');
    expect((await answer(seller, made, 'accepted')).body.code).toBe('offer_closed');
    await answer(buyer, await offer(buyer, 220), 'withdrawn');
    expect((await thread()).offer).toMatchObject({ amount: 220, status: 'withdrawn' });
  });

  test.each([0, -5, 1.234, 1e10, '200'])('%j is not an amount to offer', async (amount) => {
    const { buyer, offer } = await (await market()).newBuyer();
    expect((await offer(buyer, amount)).status).toBe(400);
  });

  test('of several acceptances at once, one wins', async () => {
    const { seller, newBuyer } = await market();
    const deals = await Promise.all([1, 2, 3, 4, 5].map(() => newBuyer()));
    const offers = await Promise.all(deals.map(({ offer }) => offer(seller, 280)));
    const answers = await Promise.all(
      deals.map(({ buyer, answer }, index) => answer(buyer, offers[index], 'accepted')),
    );
    expect(answers.filter(({ status }) => status === 201)).toHaveLength(1);
    expect(answers.filter(({ body }) => body.code === 'listing_reserved')).toHaveLength(4);
    const threads = await Promise.all(deals.map(({ thread }) => thread()));
    expect(threads.filter(({ offer }) => offer.status === 'accepted')).toHaveLength(1);
  });

  test.each(['buyer', 'seller'])('the %s can call off an accepted offer', async (side) => {
    const { seller, newBuyer, isReserved } = await market();
    const [{ buyer, offer, answer }, next] = [await newBuyer(), await newBuyer()];
    const made = await offer(buyer, 200);
    await answer(seller, made, 'accepted');
    const backup = await next.offer(next.buyer, 190);
    await next.answer(next.buyer, await next.offer(next.buyer, 195), 'withdrawn');
    expect([backup.status, await isReserved()]).toEqual([201, true]);

    await answer({ buyer, seller }[side], made, 'withdrawn');
    expect(await isReserved()).toBe(false);
    await next.answer(seller, await next.offer(next.buyer, 210), 'accepted');
    expect(await isReserved()).toBe(true);
  });

  test('an ad taken offline ends its agreement and takes no offer', async () => {
    const { seller, newBuyer, setStatus } = await market();
    const { buyer, offer, answer, thread } = await newBuyer();
    await answer(seller, await offer(buyer, 200), 'accepted');
    await setStatus('deactivated');
    expect(await thread()).toMatchObject({ offer: null, lastMessage: { notice: 'paused' } });
    expect((await offer(buyer, 210)).body.code).toBe('listing_not_found');
  });

  test('the end of a reservation is plain text to an app that does not know notices', async () => {
    const { seller, ad, newBuyer, setStatus } = await market();
    const { buyer, offer, answer } = await newBuyer({ locale: 'fr-FR' });
    await answer(seller, await offer(buyer, 200), 'accepted');
    await buyer.put(`/blocks/${seller.id}`);
    await setStatus('deactivated');
    const content = expect.stringContaining('le vendeur a mis l’annonce en pause');
    const message = (await buyer.get(`/messages/listing/${ad.id}`)).data.at(-1);
    expect(message).toMatchObject({ detail: null, notice: 'paused', content });
    const [{ values }] = (await buyer.get('/notifications')).data;
    expect(values).toMatchObject({ preview: content });
    expect(values).not.toHaveProperty('phrase');
  });

  test('a block stops offers and news of the sale, but not the withdrawal that frees the ad', async () => {
    const { seller, newBuyer, isReserved, setStatus } = await market();
    const { buyer, offer, answer, thread } = await newBuyer();
    const made = await offer(buyer, 200);
    await answer(seller, made, 'accepted');
    await buyer.put(`/blocks/${seller.id}`);
    await answer(seller, made, 'withdrawn');
    expect(await isReserved()).toBe(false);
    expect((await offer(seller, 250)).status).toBe(403);
    expect((await setStatus('sold')).status).toBe(200);
    expect((await thread()).lastMessage.detail.answer).toBe('withdrawn');
  });

  test('a buyer who deletes their account frees the ad', async () => {
    const { seller, newBuyer, isReserved } = await market();
    const { buyer, offer, answer } = await newBuyer();
    await answer(seller, await offer(buyer, 200), 'accepted');
    await buyer.delete('/users/profile', { password: PASSWORD });
    expect(await isReserved()).toBe(false);
    const [thread] = (await seller.get('/messages/conversations')).data;
    expect(thread).toMatchObject({ offer: null, lastMessage: { notice: 'buyer_left' } });
  });

  test('a seller who deletes their account ends the reservation, and says so', async () => {
    const { seller, newBuyer } = await market();
    const { buyer, offer, answer, thread } = await newBuyer();
    await answer(seller, await offer(buyer, 200), 'accepted');
    await seller.delete('/users/profile', { password: PASSWORD });
    expect(await thread()).toMatchObject({
      listing: { status: 'deleted', reserved: false },
      lastMessage: { notice: 'seller_left' },
    });
  });

  test('offers and quick replies are previewed in the language of the recipient', async () => {
    const { seller, newBuyer } = await market();
    const { buyer, offer, say } = await newBuyer({ locale: 'fr-FR' });
    const preview = async () => (await buyer.get('/notifications')).data[0].message;
    await offer(seller, 250);
    expect(await preview()).toMatch(/^Offre\s: 250\sDH$/);
    await say(seller, { kind: 'quick_reply', key: 'price_is_firm' });
    expect(await preview()).toBe('Le prix est ferme.');
  });
});

describe('marking sold', () => {
  test('names the buyer, and tells the others in their own language', async () => {
    const { seller, newBuyer, setStatus } = await market();
    const [winner, other] = [await newBuyer(), await newBuyer({ locale: 'ar-MA' })];
    const agreed = await winner.offer(winner.buyer, 280);
    await other.offer(other.buyer, 200);
    await winner.answer(seller, agreed, 'accepted');
    await setStatus('sold');

    expect(await winner.thread()).toMatchObject({
      sale: { reviewed: false },
      offer: { status: 'accepted' },
      lastMessage: { detail: { kind: 'sold', toThisBuyer: true } },
    });
    expect(await other.thread()).toMatchObject({
      sale: null,
      offer: null,
      unreadCount: 0,
      lastMessage: { content: 'تم بيع هذه السلعة', detail: { toThisBuyer: false } },
    });
    expect((await other.buyer.get('/notifications')).data[0].message).toBe('تم بيع هذه السلعة');
    expect((await winner.answer(winner.buyer, agreed, 'withdrawn')).body.code).toBe('listing_sold');
    expect((await other.offer(other.buyer, 400)).body.code).toBe('listing_sold');
  });

  test('to someone else ends the agreement with the first buyer', async () => {
    const { seller, newBuyer, setStatus } = await market();
    const [first, second] = [await newBuyer(), await newBuyer()];
    await first.answer(seller, await first.offer(first.buyer, 280), 'accepted');
    await setStatus('sold', { buyerId: second.buyer.id });
    expect(await first.thread()).toMatchObject({
      sale: null,
      offer: null,
      lastMessage: { notice: 'sold_elsewhere' },
    });
    expect((await second.thread()).sale).toEqual({ reviewed: false, confirmed: false });
  });
});

test('a socket joined before any thread exists reads the first one, and no other', async () => {
  const { seller, ad, newBuyer } = await market();
  const socket = await seller.connect();
  socket.emit('join_conversation', { listingId: ad.id });
  expect(await socket.next('conversation_messages')).toMatchObject({ messages: [] });
  const first = await newBuyer();
  await expect.poll(async () => (await first.thread()).peerReadSeq).toBe(1);

  const second = await newBuyer();
  await first.say(first.buyer, undefined);
  await expect.poll(async () => (await first.thread()).peerReadSeq).toBe(2);
  expect((await second.thread()).peerReadSeq).toBe(0);
});
