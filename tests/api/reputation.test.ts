import { expect, test } from 'vitest';
import { MINUTE_MS } from '#domain/timing.ts';
import { PEOPLE_PER_BATCH } from '#server/modules/notifications/in-batches.ts';
import { sendAlertsJob } from '#server/modules/search/saved/alerts.ts';
import { serverForTests } from '#tests/support/test-server.ts';

const server = serverForTests({ ACCESS_TOKEN_SECONDS: '86400' });

async function talk() {
  const [seller, buyer] = [await server.person({ phone: '0612345678' }), await server.person()];
  const ad = await seller.postAd();
  const say = (person) => person.post('/messages', { listingId: ad.id, content: 'Salam' });
  const { conversationId } = (await say(buyer)).data;
  const sell = () =>
    seller.post(`/listings/${ad.id}/status`, { status: 'sold', buyerId: buyer.id });
  const review = (person, rating = 4) =>
    person.post('/reviews', { conversationId, rating, text: 'Fair' });
  return { seller, buyer, ad, say, sell, review };
}

test('a review is only between the two people of a completed sale, once each', async () => {
  const { seller, buyer, sell, review } = await talk();
  expect((await review(buyer)).body.code).toBe('no_sale');
  await sell();
  expect((await review(await server.person())).status).toBe(404);
  const twice = await Promise.all([review(buyer), review(buyer)]);
  expect(twice.map(({ status }) => status).sort()).toEqual([201, 409]);
  expect((await review(seller, 5)).status).toBe(201);
  expect((await server.guest.get(`/sellers/${seller.id}`)).data).toMatchObject({
    rating: 4,
    reviewCount: 1,
  });
  expect((await buyer.get('/messages/conversations')).data[0].sale).toEqual({
    reviewed: true,
    confirmed: true,
  });
});

test('a sale outlives relisting, and asking a question earns nobody a review', async () => {
  const { seller, buyer, ad, sell, review } = await talk();
  const standing = async () => [
    (await server.guest.get(`/sellers/${buyer.id}`)).data.reviewCount,
    (await server.guest.get(`/sellers/${buyer.id}/reviews`)).data.length,
    (await buyer.get('/notifications')).data.filter(({ type }) => type === 'review_received')
      .length,
  ];
  await sell();
  expect((await review(seller, 1)).status).toBe(201);
  await seller.post(`/listings/${ad.id}/status`, { status: 'approved' });
  expect(await standing()).toEqual([0, 0, 0]);

  const confirm = (person) =>
    person.post(`/messages/conversation/${ad.id}-${buyer.id}/confirm-sale`);
  expect((await confirm(seller)).status).toBe(403);
  expect([(await confirm(buyer)).status, (await confirm(buyer)).status]).toEqual([200, 200]);
  expect(await standing()).toEqual([1, 1, 1]);
  expect((await review(buyer)).status).toBe(201);
});

test('a review takes one reply, from the person it is about', async () => {
  const { seller, buyer, sell, review } = await talk();
  await sell();
  const { id } = (await review(buyer)).data;
  const reply = async (person) =>
    (await person.post(`/reviews/${id}/reply`, { text: 'Thanks' })).status;
  expect([await reply(buyer), await reply(seller), await reply(seller)]).toEqual([403, 200, 409]);
  const { data } = await server.guest.get(`/sellers/${seller.id}/reviews`);
  expect(data).toMatchObject([{ text: 'Fair', reply: 'Thanks', author: { id: buyer.id } }]);
});

test('no public answer holds an email address or a phone number', async () => {
  const { seller, buyer, ad, sell, review } = await talk();
  await sell();
  await review(buyer);
  for (const path of [
    `/sellers/${seller.id}`,
    `/sellers/${seller.id}/reviews`,
    `/listings/${ad.id}`,
  ]) {
    const { status, text } = await server.guest.get(path);
    expect(status).toBe(200);
    expect(text).not.toMatch(/@example|612345678/);
  }
});

test('the reply time is the median wait for a first answer, once there are three', async () => {
  const seller = await server.person();
  const ad = await seller.postAd();
  const seen = [];
  for (const minutes of [90, 2, 10]) {
    const buyer = await server.person();
    const { conversationId } = (await buyer.post('/messages', { listingId: ad.id, content: 'Hi' }))
      .data;
    server.skip(minutes * MINUTE_MS);
    await seller.post('/messages', { listingId: ad.id, conversationId, content: 'Yes' });
    seen.push((await server.guest.get(`/sellers/${seller.id}`)).data.replyMinutes);
  }
  expect(seen).toEqual([null, null, 10]);
});

test('a block stops messages both ways until it is lifted', async () => {
  const { seller, buyer, say } = await talk();
  await seller.put(`/blocks/${buyer.id}`);
  expect((await seller.get('/blocks')).data).toMatchObject([{ id: buyer.id }]);
  expect([(await say(buyer)).body.code, (await say(seller)).body.code]).toEqual([
    'blocked',
    'unblock_first',
  ]);
  await seller.delete(`/blocks/${buyer.id}`);
  expect((await say(buyer)).status).toBe(201);
});

test('a follower hears once of ads that were posted in a row', async () => {
  const [seller, follower] = [await server.person(), await server.person()];
  await follower.put(`/follows/${seller.id}`);
  await seller.postAd();
  await seller.postAd();
  server.skip(2 * MINUTE_MS);
  await server.runJobs();
  expect((await follower.get('/notifications')).data).toMatchObject([
    { type: 'followed_seller', summary: { count: 2 }, link: `/sellers/${seller.id}` },
  ]);
});

test('each of a crowd of followers hears once, even when the job runs again', async () => {
  const seller = await server.person();
  const crowd = await Promise.all(Array.from({ length: PEOPLE_PER_BATCH + 1 }, server.person));
  await Promise.all(crowd.map((person) => person.put(`/follows/${seller.id}`)));
  const ad = await seller.postAd();
  const counts = () =>
    Promise.all(crowd.map(async (person) => (await person.get('/notifications')).data.length));
  server.skip(2 * MINUTE_MS);
  await server.runJobs();
  expect(await counts()).toEqual(crowd.map(() => 1));
  await sendAlertsJob.run(server.context(), [ad.id]);
  expect(await counts()).toEqual(crowd.map(() => 1));
});

test('people report only what they can see, and never themselves', async () => {
  const { seller, buyer, ad, say } = await talk();
  const message = (await say(seller)).data;
  const report = (person, subject, subjectId) =>
    person.post('/reports', { subject, subjectId, reason: 'scam' });
  expect((await report(await server.person(), 'message', message.id)).status).toBe(404);
  expect((await report(seller, 'listing', ad.id)).body.code).toBe('not_yourself');
  const first = await report(buyer, 'message', message.id);
  expect(first.status).toBe(201);
  expect((await report(buyer, 'message', message.id)).data.id).toBe(first.data.id);
});
