import { describe, expect, test } from 'vitest';
import { newId } from '#domain/ids.ts';
import { newListingSchema } from '#domain/listings/listing-input.ts';
import { DAY_MS } from '#domain/timing.ts';
import { deleteAccount } from '#server/modules/identity/account/personal-data.ts';
import { updateUser } from '#server/modules/identity/users/update-user.ts';
import { createListing } from '#server/modules/listings/create-listing.ts';
import { transact } from '#server/platform/feed/write.ts';
import { serverForTests } from '#tests/support/test-server.ts';

const AD = {
  title: 'Tapis berbère',
  description: 'Laine',
  price: 1250.5,
  category: 'home',
  city: 'fes',
};
const setStatus = (person, ad, status, reason?) =>
  person.post(`/listings/${ad.id}/status`, { status, reason });

describe('with automatic moderation', () => {
  const server = serverForTests();

  test('a clean ad is approved at once, and anyone can read it', async () => {
    const ad = await (await server.person()).postAd(AD);
    expect((await server.guest.get(`/listings/${ad.id}`)).data).toMatchObject({
      ...AD,
      status: 'approved',
    });
  });

  test.each([
    ['الدار البيضاء', 'casablanca', null],
    [' Fez ', 'fes', null],
    ['Douar Lointain', 'other', 'Douar Lointain'],
  ])('the city %j is stored as %s', async (typed, city, locality) => {
    expect(await (await server.person()).postAd({ city: typed })).toMatchObject({ city, locality });
  });

  test.each([
    ['title', 'ab'],
    ['title', 'a'.repeat(121)],
    ['description', 'a'.repeat(8001)],
    ['price', -1],
    ['price', 1.005],
    ['price', 10_000_000_000],
    ['price', '12'],
    ['category', 'spaceships'],
    ['photos', ['not-mine']],
    ['photos', Array.from({ length: 13 }, newId)],
  ])('a bad %s is refused beside its field', async (field, value) => {
    const { status, body } = await (await server.person()).post('/listings', {
      ...AD,
      [field]: value,
    });
    expect([status, Object.keys(body.fields)]).toEqual([400, [field]]);
  });

  test('the limits themselves are allowed', async () => {
    const seller = await server.person();
    for (const price of [0, null, 19.99, 9_999_999_999]) {
      const fields = { title: 'ع'.repeat(120), description: 'é'.repeat(8000), price };
      expect(await seller.postAd(fields)).toMatchObject(fields);
    }
  });

  test('a repeated client id or id makes one ad, and no id can be taken from another user', async () => {
    const [seller, other] = [await server.person(), await server.person()];
    const id = newId();
    await Promise.all([{ clientId: 'c' }, { clientId: 'c' }, { id }, { id }].map(seller.postAd));
    expect((await seller.get('/users/listings')).data).toHaveLength(2);
    expect((await other.post('/listings', { ...AD, id })).status).toBe(409);
  });

  test('only its owner edits, sells or deletes an ad', async () => {
    const [seller, stranger] = [await server.person(), await server.person()];
    const ad = await seller.postAd();
    const path = `/listings/${ad.id}`;
    const tries = [
      stranger.patch(path, { price: 1 }),
      stranger.delete(path),
      setStatus(stranger, ad, 'sold'),
      seller.patch(path, { verified: true }),
    ];
    expect((await Promise.all(tries)).map(({ status }) => status)).toEqual([403, 403, 403, 403]);
    expect((await seller.patch(path, { price: 1 })).data).toMatchObject({
      price: 1,
      title: ad.title,
    });
  });

  test('a sold ad keeps its page, a paused one is seen by its owner alone, and a deleted one by nobody', async () => {
    const seller = await server.person();
    const seen = [];
    for (const status of ['sold', 'deactivated', 'deleted']) {
      const ad = await seller.postAd();
      await setStatus(seller, ad, status);
      seen.push([
        (await server.guest.get(`/listings/${ad.id}`)).status,
        (await seller.get(`/listings/${ad.id}`)).status,
      ]);
    }
    expect(seen).toEqual([
      [200, 200],
      [404, 200],
      [404, 404],
    ]);
  });

  test('an owner cannot put back what a moderator took down, even by editing it', async () => {
    const [seller, moderator] = [await server.person(), await server.person({ role: 'moderator' })];
    const ad = await seller.postAd();
    await setStatus(moderator, ad, 'deactivated', 'scam');
    await seller.patch(`/listings/${ad.id}`, { price: 5 });
    await setStatus(seller, ad, 'deactivated');
    expect((await setStatus(seller, ad, 'approved')).body.code).toBe('taken_down');
    expect((await setStatus(moderator, ad, 'approved')).data).toMatchObject({
      status: 'approved',
      takenDown: false,
    });
  });

  test('edits from two devices merge on different fields, and conflict on the same one', async () => {
    const seller = await server.person();
    const ad = await seller.postAd({
      category: 'cars',
      attributes: { year: 2015, fuel: 'diesel' },
    });
    const edit = (changes) => {
      const base = Object.fromEntries(Object.keys(changes).map((field) => [field, ad[field]]));
      return seller.patch(`/listings/${ad.id}`, { ...changes, base });
    };
    await edit({ price: 1, attributes: { year: 2016, fuel: 'diesel' } });
    const { data } = await edit({ title: 'New title', attributes: { year: 2015, fuel: 'petrol' } });
    expect(data).toMatchObject({
      price: 1,
      title: 'New title',
      attributes: { year: 2016, fuel: 'petrol' },
    });
    expect((await edit({ price: 1 })).status).toBe(200);
    expect((await edit({ price: 2 })).body).toMatchObject({
      code: 'edit_conflict',
      fields: { price: expect.any(String) },
    });
  });

  test('rewriting a verified ad ends its mark, but a new price does not', async () => {
    const [seller, moderator] = [await server.person(), await server.person({ role: 'moderator' })];
    const path = `/listings/${(await seller.postAd()).id}`;
    await moderator.patch(path, { verified: true });
    expect((await seller.patch(path, { price: 5 })).data.verified).toBe(true);
    expect((await seller.patch(path, { title: 'Something else' })).data.verified).toBe(false);
  });
});

describe('when every ad is moderated', () => {
  const server = serverForTests({ MODERATION: 'all' });

  test('an ad waits unseen, is rejected with a reason, and waits again once edited', async () => {
    const [seller, moderator] = [await server.person(), await server.person({ role: 'moderator' })];
    const ad = await seller.postAd();
    expect([ad.status, (await server.guest.get(`/listings/${ad.id}`)).status]).toEqual([
      'pending',
      404,
    ]);
    expect((await setStatus(seller, ad, 'approved')).status).toBe(403);
    expect((await setStatus(moderator, ad, 'rejected')).status).toBe(400);
    expect((await setStatus(moderator, ad, 'rejected', 'bad_photos')).data.statusReason).toBe(
      'bad_photos',
    );
    expect((await seller.patch(`/listings/${ad.id}`, { price: 5 })).data.status).toBe('pending');
    expect((await setStatus(moderator, ad, 'approved')).data.status).toBe('approved');
  });

  test('an edit is checked again, also one made while the ad was paused', async () => {
    const [seller, moderator] = [await server.person(), await server.person({ role: 'moderator' })];
    const ad = await seller.postAd();
    await setStatus(moderator, ad, 'approved');
    await setStatus(seller, ad, 'deactivated');
    await seller.patch(`/listings/${ad.id}`, { title: 'Something else' });
    expect((await setStatus(seller, ad, 'approved')).data.status).toBe('pending');
    await setStatus(moderator, ad, 'approved');
    expect((await seller.patch(`/listings/${ad.id}`, { title: 'Changed again' })).data.status).toBe(
      'pending',
    );
  });

  test('an edit of a sold ad is not public before a moderator has seen it', async () => {
    const [seller, moderator] = [await server.person(), await server.person({ role: 'moderator' })];
    const fan = await server.person();
    const ad = await seller.postAd();
    const shown = async () => [
      (await server.guest.get(`/listings/${ad.id}`)).data.title,
      (await fan.get('/favourites')).data[0].listing.title,
    ];
    await setStatus(moderator, ad, 'approved');
    await fan.put(`/favourites/${ad.id}`);
    await setStatus(seller, ad, 'sold');
    expect(await shown()).toEqual([ad.title, ad.title]);
    await seller.patch(`/listings/${ad.id}`, { title: 'Something else' });
    expect(await shown()).toEqual([ad.title, ad.title]);
  });
});

describe('over time', () => {
  const server = serverForTests();

  test('a pause or a sale does not make an ad newer, unless it was due for renewal', async () => {
    const seller = await server.person();
    const ad = await seller.postAd();
    const putBack = async (status) => {
      const again = await server.signIn(seller.id);
      await setStatus(again, ad, status);
      return (await setStatus(again, ad, 'approved')).data.publishedAt;
    };
    server.skip(DAY_MS);
    expect(await putBack('deactivated')).toBe(ad.publishedAt);
    expect(await putBack('sold')).toBe(ad.publishedAt);
    server.skip(55 * DAY_MS);
    const age = Date.parse(await putBack('deactivated')) - Date.parse(ad.publishedAt);
    expect(age).toBeGreaterThan(55 * DAY_MS);
  });

  test('an ad that was on its way when its account was suspended or deleted is not shown', async () => {
    const { id } = await server.person();
    const write = (work) => transact(server.context(), work);
    const post = () => write((it) => createListing(it, id, newListingSchema.parse(AD)));
    await write((it) => updateUser(it, id, { suspended_at: it.now }));
    expect(await post()).toMatchObject({ hidden: 1 });
    await write((it) => deleteAccount(it, id));
    await expect(post()).rejects.toThrow('account_gone');
  });
});
