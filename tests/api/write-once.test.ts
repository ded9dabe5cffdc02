import { expect, test } from 'vitest';
import { CLIENT_ID_HEADER, RETRY_HEADER } from '#domain/sync/actions.ts';
import { serverForTests } from '#tests/support/test-server.ts';

const server = serverForTests();

/** An edit from a price of 100, which is refused for as long as the ad has another price. */
async function clashingEdit() {
  const seller = await server.person();
  const path = `/listings/${(await seller.postAd({ price: 200 })).id}`;
  const edit = (retry?: number | string) =>
    seller.patch(
      path,
      { price: 150, base: { price: 100 } },
      { [CLIENT_ID_HEADER]: 'edit', ...(retry !== undefined && { [RETRY_HEADER]: `${retry}` }) },
    );
  const endClash = () => seller.patch(path, { price: 100 });
  const price = async () => (await seller.get(path)).data.price;
  return { edit, endClash, price };
}

test('a late copy of a refused write stays refused, until its writer tries again', async () => {
  const { edit, endClash, price } = await clashingEdit();
  const refused = await edit(0);
  expect(refused).toMatchObject({ status: 409, body: { code: 'edit_conflict' } });
  await endClash();
  expect((await edit(0)).body).toEqual(refused.body);
  expect(await price()).toBe(100);
  expect([(await edit(1)).status, (await edit(0)).status]).toEqual([200, 200]);
  expect(await price()).toBe(150);
});

test('for a client that does not count its tries, a repeat of a refused write is a new try', async () => {
  const { edit, endClash } = await clashingEdit();
  expect((await edit()).status).toBe(409);
  await endClash();
  expect((await edit()).status).toBe(200);
});

test('copies that race with the end of a clash all get one answer, which is true', async () => {
  const { edit, endClash, price } = await clashingEdit();
  const [first, , second] = await Promise.all([edit(0), endClash(), edit(0)]);
  expect(second.status).toBe(first.status);
  expect(await price()).toBe(first.status === 200 ? 150 : 100);
});

test.each(['-1', '1.5', 'many'])('%s is no count of tries', async (retry) => {
  const { edit } = await clashingEdit();
  expect((await edit(retry)).body.code).toBe('invalid_input');
});
