import { expect, test } from 'vitest';
import { deleteAccount } from '#server/modules/identity/account/personal-data.ts';
import { ADS_PER_BATCH, settleSomeAds } from '#server/modules/listings/life/follow-owner.ts';
import { manageUser } from '#server/modules/moderation/users/manage-user.ts';
import { transact } from '#server/platform/feed/write.ts';
import { publishAds } from '#tests/support/publish-ads.ts';
import { serverForTests } from '#tests/support/test-server.ts';

const server = serverForTests({ ACCESS_TOKEN_SECONDS: '86400' });
const ADS = 25 * ADS_PER_BATCH;

/** Makes a change and holds its jobs back, as if the server had stopped right after the commit. */
function withoutJobs(change) {
  return transact(server.context(), async (write) => {
    await change(write);
    const later = new Date(Date.parse(write.now) + 60_000).toISOString();
    await write.db.updateTable('jobs').set({ run_at: later }).where('run_at', '<', later).execute();
  });
}

async function finishJobs() {
  server.skip(61_000);
  await server.runJobs();
}

async function shop() {
  const rows = await publishAds(
    server,
    Array.from({ length: ADS }, (_, at) => ({ title: `Lamp ${at}` })),
  );
  const ownerId = rows[0].owner_id;
  // Batches go from the newest ad, so this one is reached last.
  const [last] = rows.map(({ id }) => id).sort();
  const [admin, fan] = [await server.person({ role: 'admin' }), await server.person()];
  await fan.put(`/favourites/${last}`);

  async function shown() {
    const sitemap = await fetch(`${server.url}/sitemaps/listings-1.xml`);
    const stranger = await server.person();
    return {
      found: (await server.guest.get(`/listings?seller=${ownerId}`)).body.total,
      page: (await server.guest.get(`/listings/${last}`)).status,
      // A favourite that is no longer public may stay as a placeholder.
      favourites: (await fan.get('/favourites')).data.filter(
        ({ listing }) => listing.status === 'approved',
      ).length,
      inSitemap: (await sitemap.text()).includes(last),
      message: (await stranger.post('/messages', { listingId: last, content: 'Hi' })).status,
    };
  }
  async function count(table, column, more = (query) => query) {
    const query = server.context().db.selectFrom(table).select(column).where(column, '=', ownerId);
    return (await more(query).execute()).length;
  }
  const marked = () => count('listings', 'owner_id', (query) => query.where('hidden', '=', 1));
  const suspend = (write, suspended) => manageUser(write, admin, ownerId, { suspended });
  return { ownerId, shown, count, marked, suspend };
}

const SHOWN = { found: ADS, page: 200, favourites: 1, inSitemap: true, message: 201 };
const HIDDEN = { found: 0, page: 404, favourites: 0, inSitemap: false, message: 404 };

test('a suspension hides every ad at once, though it has changed only one batch of them', async () => {
  const { shown, marked, suspend } = await shop();
  expect(await shown()).toEqual(SHOWN);
  await withoutJobs((write) => suspend(write, true));
  expect([await marked(), await shown()]).toEqual([ADS_PER_BATCH, HIDDEN]);
  await finishJobs();
  expect([await marked(), await shown()]).toEqual([ADS, HIDDEN]);
  await withoutJobs((write) => suspend(write, false));
  await finishJobs();
  expect([await marked(), await shown()]).toEqual([0, SHOWN]);
});

test.each([
  [[true, false], 0, SHOWN],
  [[true, false, true], ADS, HIDDEN],
])(
  'changes that overtake the batches (suspended: %j) end as the last says',
  async (steps, hidden, end) => {
    const { ownerId, shown, marked, suspend } = await shop();
    for (const [at, suspended] of steps.entries()) {
      await withoutJobs(async (write) => {
        await suspend(write, suspended);
        for (let batch = at; batch < 3; batch++) await settleSomeAds(write, ownerId);
      });
    }
    await finishJobs();
    expect([await marked(), await shown()]).toEqual([hidden, end]);
  },
);

test('a deletion hides every ad at once, and erases the rest in batches', async () => {
  const { ownerId, shown, count } = await shop();
  const left = () =>
    count('listings', 'owner_id', (query) => query.where('status', '!=', 'deleted'));
  await withoutJobs((write) => deleteAccount(write, ownerId));
  expect([await left(), await shown()]).toEqual([ADS - ADS_PER_BATCH, HIDDEN]);
  await finishJobs();
  expect([await left(), await shown()]).toEqual([0, { ...HIDDEN, message: 409 }]);
  expect(await count('changes', 'user_id')).toBe(0);
  expect(await count('unsettled_owners', 'owner_id')).toBe(0);
});
