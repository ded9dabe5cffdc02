import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { serverForTests } from '#tests/support/test-server.ts';
import { adsOfARegular } from './holds.ts';

const server = serverForTests();

test("the check of a new ad's price reads its owner's ads, not everybody's", async () => {
  const plan = await adsOfARegular(server.context().db, 'owner', 'vehicles').explain(
    undefined,
    sql`query plan`,
  );
  expect(plan).toMatchObject([{ detail: expect.stringContaining('listings_of_owner') }]);
});
