import type { Db } from '#server/platform/database/store.ts';

async function adsBy(db: Db, column: 'category' | 'city' | 'district') {
  const rows = await db
    .selectFrom('listings')
    .select(({ fn, ref }) => [ref(column).as('id'), fn.countAll<number>().as('ads')])
    .where('status', '!=', 'deleted')
    .where(column, 'is not', null)
    .groupBy(column)
    .execute();
  return Object.fromEntries(rows.map(({ id, ads }) => [String(id), Number(ads)]));
}

/** How many ads name each category, city and district. */
export async function marketUsage(db: Db) {
  return {
    categories: await adsBy(db, 'category'),
    places: await adsBy(db, 'city'),
    districts: await adsBy(db, 'district'),
  };
}
export type Usage = Awaited<ReturnType<typeof marketUsage>>;
