import { setTimeout as sleep } from 'node:timers/promises';
import type { Store } from '#server/platform/database/store.ts';
import { diceOf } from '../../simulation/dice.ts';
import { type Account, createAccount } from '../../support/browser-accounts.ts';
import type { ServerProcess } from '../../support/browser-server.ts';
import { inventAd } from '../ads/invent-ad.ts';
import { type Person, signInPairs } from '../chat/people.ts';
import { options } from '../options.ts';
import { judge, p95, printTable, timed } from '../report.ts';
import { get, profiled, withServer } from '../server.ts';
import { fillShop } from '../stores/fill-store.ts';
import { untilJobsAreDone } from '../stores/jobs.ts';
import { type Database, withContext, withCopyOfStore, withTables } from '../stores/stores.ts';

const LONGEST_STALL_MS = 100;
const PROBE_PAUSE_MS = 10;
const REST_MS = 2000;
const PRICED_ADS = 40;

/** Repeats each probe until `work` has ended, and gives the times that each one took. */
async function probedDuring(work: () => Promise<unknown>, probes: (() => Promise<unknown>)[]) {
  let isWorking = true;
  async function repeat(probe: () => Promise<unknown>) {
    const times = [];
    while (isWorking) {
      times.push(await timed(probe));
      await sleep(PROBE_PAUSE_MS);
    }
    return times;
  }
  const working = work().finally(() => (isWorking = false));
  return (await Promise.all([working, ...probes.map(repeat)])).slice(1);
}

/** Somebody who has nothing to do with the shop reads an ad, and adds or removes a favourite. */
function probesOf(server: ServerProcess, { token, thread: { listingId } }: Person) {
  let turn = 0;
  return [
    () => get(server, `/listings/${listingId}`),
    () => server.api(turn++ % 2 ? 'DELETE' : 'PUT', `/favourites/${listingId}`, undefined, token),
  ];
}

/** Sellers who are new to a category, as the price check spares a regular. */
async function postPricedAds(server: ServerProcess, shop: Account, sellers: Person[]) {
  const dice = diceOf(PRICED_ADS);
  for (const { token } of sellers) {
    const priced = () => ({ ...inventAd(dice), price: dice.between(100, 100_000) });
    await server.api('POST', '/listings', priced(), token);
    await shop.postListing(priced());
  }
}

async function measure(server: ServerProcess, store: Store, { admin, shop, people }) {
  const [bystander, ...sellers] = people;
  const probes = probesOf(server, bystander);
  const shownAds = async () => (await get(server, `/listings?seller=${shop.user.id}`)).data.length;
  const suspend = (suspended: boolean) =>
    admin.api('PATCH', `/admin/users/${shop.user.id}`, { suspended });
  const { email, password } = shop;
  const rows = {};

  async function watch(name: string, action: () => Promise<unknown>, { shows }) {
    await profiled(server, async () => {
      const start = performance.now();
      let answer = 0;
      const [reads, writes] = await probedDuring(async () => {
        answer = await timed(action);
        await untilJobsAreDone(store);
      }, probes);
      rows[name] = {
        'answered ms': answer,
        'finished s': (performance.now() - start) / 1000,
        'longest read ms': Math.max(...reads),
        'longest write ms': Math.max(...writes),
        'p95 write ms': p95(writes),
      };
    });
    if ((await shownAds()) > 0 !== shows) throw new Error(`Search is wrong after: ${name}.`);
  }

  // Untimed, as a process's first call of a route loads and compiles its code.
  await probedDuring(() => postPricedAds(server, shop, sellers.slice(0, 2)), probes);
  await watch('nothing', () => sleep(REST_MS), { shows: true });
  await watch('post priced ads', () => postPricedAds(server, shop, sellers), { shows: true });
  await watch('suspend', () => suspend(true), { shows: false });
  await watch('lift the suspension', () => suspend(false), { shows: true });
  const { accessToken } = await server.api('POST', '/auth/login', { email, password });
  const erase = () => server.api('DELETE', '/users/profile', { password }, accessToken);
  await watch('delete', erase, { shows: false });
  return rows;
}

export function benchStalls(database: Database, ads: number) {
  return withCopyOfStore(database, ads, (settings) =>
    withServer({ ...settings, RATE_LIMITS: 'off' }, async (server) => {
      const people = await withTables(settings, (store) => signInPairs(store, PRICED_ADS));
      const admin = await createAccount(server, 'admin1', 'admin');
      const shop = await createAccount(server, 'shop');
      await server.kill('SIGTERM');
      await withContext(settings, (context) =>
        fillShop(context, shop.user.id, { after: ads, size: options.shop }),
      );
      await server.start();
      const rows = await withTables(settings, (store) =>
        measure(server, store, { admin, shop, people }),
      );

      const name = `${database}, a shop of ${options.shop} ads beside ${ads} others`;
      printTable(`Stalls, ${name}`, rows);
      for (const [action, row] of Object.entries(rows)) {
        const longest = Math.max(row['longest read ms'], row['longest write ms']);
        judge(`stalls, ${name}: longest ms, ${action}`, longest, { atMost: LONGEST_STALL_MS });
      }
    }),
  );
}
