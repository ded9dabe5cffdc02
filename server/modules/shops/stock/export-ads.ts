import { setImmediate as letOthersRun } from 'node:timers/promises';
import { sql } from 'kysely';
import { csvFields } from '#domain/csv/csv-fields.ts';
import { BYTE_ORDER_MARK, csvLine } from '#domain/csv/spreadsheet-text.ts';
import { typedPlace } from '#domain/market/places.ts';
import type { ListingRow } from '#server/modules/listings/listing-rows.ts';
import { currentMarket } from '#server/modules/market/market-store.ts';
import type { Context } from '#server/platform/context.ts';

const ADS_PER_READ = 200;
/** An import ignores these: it makes new ads. */
const EXTRA_COLUMNS = ['status', 'created', 'link'];

function lineOf(row: ListingRow, columns: string[], origin: string): string {
  const cells = {
    ...row,
    ...JSON.parse(row.attributes),
    ...typedPlace(row),
    created: row.created_at,
    link: `${origin}/listings/${row.id}`,
  };
  return csvLine(columns.map((column) => cells[column] ?? ''));
}

/** The lines of a CSV file with every ad that is not deleted: one account's, or everybody's. */
export async function* exportAds(
  { db, settings }: Context,
  ownerId?: string,
): AsyncGenerator<string> {
  const columns = [...csvFields(await currentMarket(db)), ...EXTRA_COLUMNS];
  yield BYTE_ORDER_MARK + csvLine(columns);
  let ads = db
    .selectFrom('listings')
    .selectAll()
    .where('status', '!=', 'deleted')
    .orderBy('owner_id')
    .orderBy('created_at')
    .orderBy('id')
    .limit(ADS_PER_READ);
  if (ownerId) ads = ads.where('owner_id', '=', ownerId);

  let rows = await ads.execute();
  for (let last = rows.at(-1); last; last = rows.at(-1)) {
    for (const row of rows) yield lineOf(row, columns, settings.PUBLIC_URL);
    await letOthersRun();
    const after = ownerId
      ? sql<boolean>`(created_at, id) > (${last.created_at}, ${last.id})`
      : sql<boolean>`(owner_id, created_at, id) > (${last.owner_id}, ${last.created_at}, ${last.id})`;
    rows = await ads.where(after).execute();
  }
}
