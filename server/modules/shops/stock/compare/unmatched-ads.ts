import { setImmediate as letOthersRun } from 'node:timers/promises';
import { nameKey } from '#domain/text/names.ts';
import { oldestFirst } from '#server/platform/database/paging.ts';
import { type Facts, factsOf, stampedValue, valueChecksum } from '../facts.ts';
import { stockAds } from '../origins.ts';
import type { Comparison } from './comparison.ts';
import { contentKey, currentContent } from './likeness.ts';

const ADS_PER_READ = 200;
/** Keeps a file of rows that differ only in their details from costing its length squared. */
const NAMESAKES_COMPARED = 100;

/** The checksums under which an ad is filed, and a row looked up. */
export const keys = {
  content: (facts: Facts) => valueChecksum(contentKey(facts)),
  butPrice: (facts: Facts) => valueChecksum(contentKey({ ...facts, price: '' })),
  /** Without the attributes too, since some are read from the title. */
  butTitle: ({ description, price, city }: Facts) =>
    valueChecksum([description, price, city].join()),
  title: (title: string) => valueChecksum(nameKey(title)),
  /** The title as the ad's last row had it, which an edit in the app does not change. */
  formerTitle: valueChecksum,
};

export type UnmatchedAds = Awaited<ReturnType<typeof unmatchedAds>>;

/** An index of the owner's ads that no row has named. It holds only ids and checksums. */
export async function unmatchedAds({ context: { db }, market, stock, matched }: Comparison) {
  const ids = new Set<string>();
  const idsByKey = new Map<string, string[]>();
  const own = db.selectFrom('listings').select('id').where('owner_id', '=', stock.owner_id);
  let cursor: string | undefined;
  do {
    const page = await oldestFirst(
      own,
      { time: 'created_at', id: 'id' },
      { limit: ADS_PER_READ, cursor },
    );
    const rest = page.data.map(({ id }) => id).filter((id) => !matched.has(id));
    for (const ad of await stockAds(db, stock.owner_id, 'id', rest)) {
      const facts = factsOf(currentContent(market, ad));
      ids.add(ad.id);
      for (const key of new Set([
        ...[keys.content(facts), keys.butPrice(facts), keys.butTitle(facts)],
        ...[keys.title(ad.title), stampedValue(ad.stamp ?? '', 'title')],
      ])) {
        if (key && !idsByKey.get(key)?.push(ad.id)) idsByKey.set(key, [ad.id]);
      }
    }
    cursor = page.nextCursor ?? undefined;
    await letOthersRun();
  } while (cursor);

  return {
    ids: () => [...ids],
    isEmpty: () => ids.size === 0,
    has: (id: string) => ids.has(id),
    take: (id: string) => ids.delete(id),
    under(key: string): string[] {
      const found: string[] = [];
      for (const id of idsByKey.get(key) ?? []) {
        if (ids.has(id) && found.push(id) === NAMESAKES_COMPARED) break;
      }
      return found;
    },
  };
}
