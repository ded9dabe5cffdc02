import { newId } from '#domain/ids.ts';
import type { Market } from '#domain/market/market.ts';
import { DEFAULT_MARKET, firstMarket } from '#domain/market/packs/first-market.ts';
import type { Context } from '#server/platform/context.ts';
import type { Db } from '#server/platform/database/store.ts';
import { transact, type Write } from '#server/platform/feed/write.ts';
import type { MarketChange } from './hooks.ts';

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    /** One row. `content` is the market as JSON. */
    market: { id: number; version: string; content: string };
  }
}

/** A transaction that changes the market sees another version than the readers beside it do. */
const VERSIONS_KEPT = 4;
const parsed = new Map<string, Market>();

function remember(market: Market): Market {
  parsed.set(market.version, market);
  for (const version of [...parsed.keys()].slice(0, -VERSIONS_KEPT)) parsed.delete(version);
  return market;
}

/**
 * The market as `db` sees it. Each call reads the version, so a change holds at once on every node
 * and thread, and in every command. The rest is read only when the version is new.
 */
export async function currentMarket(db: Db): Promise<Market> {
  const row = db.selectFrom('market');
  const known = parsed.get((await row.select('version').executeTakeFirstOrThrow()).version);
  if (known) return known;
  const { version, content } = await row.select(['version', 'content']).executeTakeFirstOrThrow();
  return parsed.get(version) ?? remember({ ...JSON.parse(content), version });
}

function rowOf({ version, ...content }: Market) {
  return { version, content: JSON.stringify(content) };
}

/** The market, which no other transaction can change until this one ends. */
export async function lockedMarket(write: Write): Promise<Market> {
  await write.lock('market');
  return currentMarket(write.db);
}

/** The one way to change the market. `change` gives a new value, and may throw a refusal. */
export async function changeMarket(
  write: Write,
  change: (market: Market) => Market | Promise<Market>,
): Promise<Market> {
  const before = await lockedMarket(write);
  const after = { ...(await change(before)), version: newId() };
  await write.db.updateTable('market').set(rowOf(after)).execute();
  await tellModules(write, { before, after: remember(after) });
  return after;
}

async function tellModules(write: Write, change: MarketChange) {
  for (const module of write.context.modules) await module.onMarketChange?.(write, change);
}

/** A store that has accounts and no market was made before COUNTRY existed. */
export async function makeFirstMarket(context: Context): Promise<void> {
  const { db, settings } = context;
  if (await db.selectFrom('market').select('id').executeTakeFirst()) return;
  const isOld = await db.selectFrom('users').select('id').limit(1).executeTakeFirst();
  const pack = isOld ? DEFAULT_MARKET : firstMarket(settings.COUNTRY, settings.CURRENCY);
  const market = { ...pack, version: newId() };
  await transact(context, async (write) => {
    await write.db
      .insertInto('market')
      .values({ id: 1, ...rowOf(market) })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    // Its ads may name, as their city, a district that is known now.
    if (isOld) await tellModules(write, { before: { ...market, places: [] }, after: market });
  });
}

/** A command that was run first, without these settings, has made the store for another country. */
export async function warnOfIgnoredSettings({ db, log, settings }: Context): Promise<void> {
  const { country, currency } = await currentMarket(db);
  const { COUNTRY = country.code, CURRENCY = currency.code } = settings;
  if (COUNTRY === country.code && CURRENCY === currency.code) return;
  log.warn(
    `This site was made for ${country.code}, with prices in ${currency.code}. COUNTRY and CURRENCY are read only when the store is made: start with a new one, or use joutia site import.`,
  );
}
