import { expect, test } from 'vitest';
import { DAY_MS } from '#domain/timing.ts';
import { serverForTests } from '#tests/support/test-server.ts';

const server = serverForTests({ RATE_LIMITS: 'on' });

test('statistics count views, favourites and conversations per ad and day, for the owner alone', async () => {
  const [seller, buyer] = [await server.person(), await server.person()];
  const [ad, other] = [await seller.postAd(), await seller.postAd()];
  for (const viewer of [seller, buyer, buyer, server.guest])
    await viewer.post(`/listings/${ad.id}/view`);
  await buyer.post(`/listings/${other.id}/view`);
  await buyer.put(`/favourites/${ad.id}`);
  await buyer.post('/messages', { listingId: ad.id, content: 'Salam' });

  const total = async (query, measure) =>
    (await seller.get(`/users/stats${query}`)).data.reduce((sum, day) => sum + day[measure], 0);
  const measures = ['views', 'favourites', 'conversations'];
  expect(await Promise.all(measures.map((measure) => total(`?listing=${ad.id}`, measure)))).toEqual(
    [2, 1, 1],
  );
  expect(await total('', 'views')).toBe(3);
  expect((await buyer.get(`/users/stats?listing=${ad.id}`)).status).toBe(403);
});

test('an ad expires after 60 days with one reminder, and one call renews it before or after', async () => {
  let seller = await server.person();
  const [kept, forgotten] = [await seller.postAd(), await seller.postAd()];
  const renew = async ({ id }) => (await seller.post(`/listings/${id}/renew`)).data;
  const typesAfter = async (days) => {
    await seller.delete('/notifications/clear-all');
    server.skip(days * DAY_MS);
    await server.runJobs();
    seller = await server.signIn(seller.id);
    return (await seller.get('/notifications')).data.map(({ type }) => type);
  };

  expect(await typesAfter(52)).toEqual([]);
  expect((await renew(kept)).expiresAt).toBe(kept.expiresAt);
  expect(await typesAfter(2)).toEqual(['listing_expiring']);
  expect((await renew(kept)).expiresAt > kept.expiresAt).toBe(true);
  expect(await typesAfter(5)).toEqual([]);
  expect(await typesAfter(2)).toEqual(['listing_deactivated']);
  expect((await seller.get(`/listings/${forgotten.id}`)).data).toMatchObject({
    status: 'deactivated',
    statusReason: 'expired',
  });
  expect(await renew(forgotten)).toMatchObject({ status: 'approved', statusReason: null });
});
