import { describe, expect, test } from 'vitest';
import { tellPriceDrop } from '#server/modules/listings/favourites/follow-listing.ts';
import { listings } from '#server/modules/listings/module.ts';
import { PEOPLE_PER_BATCH } from '#server/modules/notifications/in-batches.ts';
import { transact } from '#server/platform/feed/write.ts';
import { serverForTests } from '../support/test-server.ts';

const idsOf = ({ data }) => data.map(({ id }) => id);
const dropsOf = async (user) =>
  (await user.get('/notifications')).data
    .filter(({ type }) => type === 'price_drop')
    .map(({ values }) => values.price);
const fedFavourite = async (user, cursor) =>
  (await user.get(`/sync?since=${cursor}`)).data.changes.find((it) => it.entity === 'favourite');

describe('favourites', () => {
  const server = serverForTests();

  async function favouredAd(fields = {}) {
    const [seller, buyer] = [await server.person(), await server.person()];
    const ad = await seller.postAd(fields);
    const { cursor } = (await buyer.get('/sync')).data;
    await buyer.put(`/favourites/${ad.id}`);
    return { seller, buyer, ad, cursor };
  }

  test('adding or removing twice is the same as once, and concerns that user alone', async () => {
    const { seller, buyer, ad, cursor } = await favouredAd();
    const path = `/favourites/${ad.id}`;
    expect((await buyer.put(path)).status).toBe(200);
    await seller.delete(path);
    expect(idsOf(await buyer.get('/favourites'))).toEqual([ad.id]);
    expect((await seller.get('/favourites')).data).toEqual([]);
    expect((await server.guest.put(path)).status).toBe(401);

    await buyer.delete(path);
    expect((await buyer.delete(path)).status).toBe(200);
    expect((await fedFavourite(buyer, cursor)).value).toBeNull();
  });

  test('pages hold every favourite once, latest first', async () => {
    const { seller, buyer, ad } = await favouredAd();
    const later = [await seller.postAd(), await seller.postAd()];
    for (const { id } of later) {
      server.skip(1000);
      await buyer.put(`/favourites/${id}`);
    }
    const first = await buyer.get('/favourites?limit=2');
    const second = await buyer.get(`/favourites?limit=2&cursor=${first.body.nextCursor}`);
    expect([...idsOf(first), ...idsOf(second)]).toEqual([later[1].id, later[0].id, ad.id]);
    expect(second.body.nextCursor).toBeNull();
  });

  test('a paused ad stays as its last public title and price, and returns whole', async () => {
    const { seller, buyer, ad, cursor } = await favouredAd({ description: 'Solid cedar.' });
    const setStatus = (status) => seller.post(`/listings/${ad.id}/status`, { status });
    const { cursor: caughtUp } = (await buyer.get(`/sync?since=${cursor}`)).data;

    await setStatus('deactivated');
    await seller.patch(`/listings/${ad.id}`, { title: 'Not for buyers yet', price: 7 });
    const listing = { status: 'deactivated', title: ad.title, price: ad.price, description: '' };
    expect((await fedFavourite(buyer, caughtUp)).value).toMatchObject({ listing });
    expect((await buyer.get('/favourites')).data).toMatchObject([{ listing }]);
    expect((await buyer.put(`/favourites/${ad.id}`)).body.code).toBe('listing_not_found');

    await setStatus('approved');
    await setStatus('sold');
    expect((await fedFavourite(buyer, caughtUp)).value.listing).toMatchObject({
      status: 'sold',
      description: 'Solid cedar.',
    });
  });

  test('a deleted ad says so until it is removed', async () => {
    const { seller, buyer, ad } = await favouredAd();
    await seller.delete(`/listings/${ad.id}`);
    expect((await buyer.get('/favourites')).data).toMatchObject([
      { listing: { status: 'deleted', title: ad.title } },
    ]);
    await buyer.delete(`/favourites/${ad.id}`);
    expect((await buyer.get('/favourites')).data).toEqual([]);
  });

  test('only a price below the lowest that the user knows is announced', async () => {
    const { seller, buyer, ad } = await favouredAd({ price: 300 });
    for (const price of [250, 400, 260, null, 250, 200]) {
      server.skip(1000);
      expect((await seller.patch(`/listings/${ad.id}`, { price })).status).toBe(200);
      await server.runJobs();
    }
    expect(await dropsOf(buyer)).toEqual([200, 250]);
  });

  test('a drop made while the ad is paused is announced when it returns', async () => {
    const { seller, buyer, ad } = await favouredAd({ price: 300 });
    await seller.post(`/listings/${ad.id}/status`, { status: 'deactivated' });
    await seller.patch(`/listings/${ad.id}`, { price: 100 });
    await server.runJobs();
    expect(await dropsOf(buyer)).toEqual([]);
    await seller.post(`/listings/${ad.id}/status`, { status: 'approved' });
    await server.runJobs();
    expect(await dropsOf(buyer)).toEqual([100]);
  });

  test('a drop reaches each of a crowd once, even when its job runs again', async () => {
    const { seller, ad } = await favouredAd({ price: 300 });
    const crowd = await Promise.all(Array.from({ length: PEOPLE_PER_BATCH + 1 }, server.person));
    await Promise.all(crowd.map((person) => person.put(`/favourites/${ad.id}`)));
    await seller.patch(`/listings/${ad.id}`, { price: 200 });
    await server.runJobs();
    expect(await Promise.all(crowd.map(dropsOf))).toEqual(crowd.map(() => [200]));
    await tellPriceDrop.run(server.context(), { listingId: ad.id });
    expect(await Promise.all(crowd.map(dropsOf))).toEqual(crowd.map(() => [200]));
  });

  test('favourites are exported and erased with the account', async () => {
    const { buyer, ad } = await favouredAd();
    const exported = async () => (await listings.exportUser(server.context(), buyer.id)).favourites;
    expect(await exported()).toMatchObject([{ listingId: ad.id }]);
    await transact(server.context(), (write) => listings.eraseUser(write, buyer.id));
    expect(await exported()).toEqual([]);
  });
});
