import { setImmediate as letOthersRun } from 'node:timers/promises';
import { sql } from 'kysely';
import { AD_FIELDS } from '#domain/csv/csv-fields.ts';
import { BYTE_ORDER_MARK, csvLine, unguarded } from '#domain/csv/spreadsheet-text.ts';
import { MAX_WORKBOOK_EXPORT_ADS } from '#domain/limits.ts';
import { allAttributes } from '#domain/market/categories.ts';
import { typedPlace } from '#domain/market/places.ts';
import type { Photo } from '#domain/photos/photo.ts';
import type { ListingRow } from '#server/modules/listings/listing-rows.ts';
import { currentMarket } from '#server/modules/market/market-store.ts';
import type { Context } from '#server/platform/context.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { writeWorkbook } from '#server/platform/tables/workbook.ts';
import { attributeCells, factsOfRow, stampOf } from '../facts.ts';

const ADS_PER_READ = 200;
/** An import ignores `created` and `link`. */
const LAST_COLUMNS = ['id', 'status', 'created', 'link', 'reference', 'photos', 'version'];

type Cells = (string | number)[];

function cellsOf(row: ListingRow, columns: string[], origin: string): Cells {
  const photos: Photo[] = JSON.parse(row.photos);
  const cells: Record<string, string | number | null | undefined> = {
    ...row,
    ...attributeCells(JSON.parse(row.attributes)),
    ...typedPlace(row),
    created: row.created_at,
    link: `${origin}/listings/${row.id}`,
    photos: photos.map(({ url }) => origin + url).join(', '),
    version: stampOf(factsOfRow(row)),
  };
  return columns.map((column) => cells[column] ?? '');
}

/** The header, then every ad that is not deleted: one account's, or everybody's. */
export async function* exportedRows(
  { db, settings }: Context,
  ownerId?: string,
): AsyncGenerator<Cells> {
  const attributes = allAttributes(await currentMarket(db)).map(({ id }) => id);
  const columns = [...AD_FIELDS, ...attributes, ...LAST_COLUMNS];
  yield columns;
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
    for (const row of rows) yield cellsOf(row, columns, settings.PUBLIC_URL);
    await letOthersRun();
    const after = ownerId
      ? sql<boolean>`(created_at, id) > (${last.created_at}, ${last.id})`
      : sql<boolean>`(owner_id, created_at, id) > (${last.owner_id}, ${last.created_at}, ${last.id})`;
    rows = await ads.where(after).execute();
  }
}

export async function* csvOf(rows: AsyncIterable<Cells>): AsyncGenerator<string> {
  yield BYTE_ORDER_MARK;
  for await (const cells of rows) yield csvLine(cells);
}

export function workbookOf(rows: AsyncIterable<Cells>): Promise<Buffer> {
  // A workbook needs no guard against formulas, but an import takes off what looks like one.
  const kept = (cell: string | number) =>
    typeof cell === 'string' && unguarded(cell) !== cell ? `'${cell}` : cell;
  async function* limited() {
    let ads = 0;
    for await (const cells of rows) {
      if (ads++ > MAX_WORKBOOK_EXPORT_ADS) {
        const values = { max: MAX_WORKBOOK_EXPORT_ADS };
        throw new Refusal(413, 'workbook_too_many_ads', { values });
      }
      yield cells.map(kept);
    }
  }
  return writeWorkbook(limited());
}
