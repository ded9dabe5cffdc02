import { setImmediate as letOthersRun } from 'node:timers/promises';
import { TITLE_LENGTH } from '#domain/limits.ts';
import { nameKey } from '#domain/text/names.ts';
import { factsOf, stampOf } from '../facts.ts';
import { rowKeyOf, type StockAd, stockAds } from '../origins.ts';
import { type Plan, pagesOfRows, type StockRow } from '../stock-rows.ts';
import type { Comparison } from './comparison.ts';
import { formerIds } from './former-ids.ts';
import { closestFirst, contentKey, currentContent, likenessTo } from './likeness.ts';
import { planChange } from './plan-row.ts';
import { keys, type UnmatchedAds } from './unmatched-ads.ts';

interface Search extends Comparison {
  unmatched: UnmatchedAds;
  load(ids: string[]): Promise<StockAd[]>;
}

/** `stamp` is what the ad's last row said, where the ad itself does not record that. */
type Finder = (
  search: Search,
  row: StockRow,
  plan: Plan,
) => Promise<{ ad: StockAd; stamp?: string } | undefined>;

/** Without the attributes that were read from the title, which say nothing that it does not. */
function asTyped({ after, reading }: Plan) {
  const typed = Object.entries(after.attributes).filter(([id]) => reading?.given.includes(id));
  return { ...after, attributes: Object.fromEntries(typed) };
}

const identical: Finder = async ({ market, stock, unmatched, load }, row, plan) => {
  const { after, reading } = plan;
  const facts = factsOf(after);
  for (const ad of await load(unmatched.under(keys.content(facts)))) {
    const isSame = contentKey(factsOf(currentContent(market, ad))) === contentKey(facts);
    if (isSame && likenessTo(market, after, row.cells)(ad)) return { ad };
  }
  // Such an id outlasts every edit of the ad.
  const former = formerIds(stock.owner_id, asTyped(plan), reading?.typedCity ?? '').find(({ id }) =>
    unmatched.has(id),
  );
  const [ad] = former ? await load([former.id]) : [];
  return former && ad && { ad, stamp: stampOf({ ...factsOf(former.read), status: 'approved' }) };
};

const closest =
  (mostConflicts: number): Finder =>
  async ({ market, unmatched, load }, { cells }, plan) => {
    const { after } = plan;
    const facts = factsOf(after);
    const titles = [after.title, ...cells.filter((cell) => cell.length <= TITLE_LENGTH.max)];
    const ids = [
      ...[keys.butPrice(facts), keys.butTitle(facts)],
      ...[keys.formerTitle(after.title), ...titles.map(keys.title)],
    ].flatMap(unmatched.under);
    if (ids.length === 0) return undefined;
    const likenessOf = likenessTo(market, asTyped(plan), cells, plan.reading?.given);
    const alike = (await load([...new Set(ids)])).flatMap((ad) => {
      const likeness = likenessOf(ad);
      return likeness && likeness.conflicts.length <= mostConflicts ? [{ ...likeness, ad }] : [];
    });
    return alike.sort(closestFirst)[0];
  };

async function matchBy(search: Search, find: Finder): Promise<void> {
  const { context, stock, unmatched } = search;
  for await (const page of pagesOfRows(context.db, stock.id, { list: 'new' })) {
    if (unmatched.isEmpty()) return;
    const rows: StockRow[] = [];
    const replaced: StockRow[] = [];
    for (const row of page) {
      const found = row.plan && (await find(search, row, row.plan));
      if (!found || !row.plan?.reading) continue;
      const { photos, reference, status, ...ad } = row.plan.after;
      const known = { rowKey: rowKeyOf(stock.owner_id, row.cells), stamp: found.stamp };
      unmatched.take(found.ad.id);
      rows.push(await planChange(search, row, { ...row.plan.reading, ad }, found.ad, known));
      replaced.push(row);
    }
    await search.save(rows, replaced);
  }
}

/** A row that cannot be read still says that its ad is in stock. */
async function spareAdsOfSkipped({ context, stock, unmatched, load }: Search): Promise<void> {
  for await (const page of pagesOfRows(context.db, stock.id, { list: 'skipped' })) {
    if (unmatched.isEmpty()) return;
    for (const { title, skip, cells } of page) {
      if (skip?.code === 'duplicate') continue;
      const cellKeys = cells.map(nameKey);
      for (const ad of await load(unmatched.under(keys.title(title)))) {
        if (!ad.reference || cellKeys.includes(nameKey(ad.reference))) unmatched.take(ad.id);
      }
    }
  }
}

/**
 * Matches the rows that named no ad with the ads that no row named. The surest matches are made
 * first over the whole file, so that no row takes an ad which a later one describes better.
 */
export async function matchAlike(comparison: Comparison, unmatched: UnmatchedAds): Promise<void> {
  const { context, stock } = comparison;
  async function load(ids: string[]) {
    if (ids.length > 0) await letOthersRun();
    return stockAds(context.db, stock.owner_id, 'id', ids);
  }
  const search = { ...comparison, unmatched, load };
  for (const find of [identical, closest(0), closest(Number.POSITIVE_INFINITY)])
    await matchBy(search, find);
  await spareAdsOfSkipped(search);
}
