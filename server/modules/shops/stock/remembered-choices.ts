import { assignColumn } from '#domain/csv/assign-column.ts';
import { type ColumnMapping, csvFields } from '#domain/csv/csv-fields.ts';
import { findCategory } from '#domain/market/categories.ts';
import type { Market } from '#domain/market/market.ts';
import { nameKey } from '#domain/text/names.ts';
import type { Db } from '#server/platform/database/store.ts';
import { type Choices, choicesOf, headersOf, type ImportRow, layoutOf } from './import-rows.ts';

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    stock_layouts: { owner_id: string; layouts: string; categories: string };
  }
}

/** One kind of file that the shop imports, and the columns that it corrected in it. */
interface Layout {
  headers: string[];
  corrections: [header: string, field: string | null][];
}

const LAYOUTS_KEPT = 10;
const LABELS_KEPT = 1000;

/** Headers that are empty or alike are told apart by their order. */
function keysOf(headers: string[]): string[] {
  const names = headers.map(nameKey);
  return names.map((name, at) => `${name} ${names.slice(0, at).filter((n) => n === name).length}`);
}

/** Columns may come, go and move. A correction must not reach a file of another kind, though. */
function isSameKind(layout: Layout, headers: string[]): boolean {
  const shared = layout.headers.filter((header) => headers.includes(header)).length;
  return shared > layout.headers.length / 2 && headers.length <= 2 * shared;
}

export async function rememberedOf(db: Db, ownerId: string) {
  const row = await db
    .selectFrom('stock_layouts')
    .selectAll()
    .where('owner_id', '=', ownerId)
    .executeTakeFirst();
  const layouts: Layout[] = JSON.parse(row?.layouts ?? '[]');
  const categories: Choices['categories'] = JSON.parse(row?.categories ?? '{}');
  return { layouts, categories };
}

/** The choices that a new file starts with: what its headers suggest, as corrected last time. */
export async function firstChoices(
  db: Db,
  market: Market,
  ownerId: string,
  file: { headers: string[]; mapping: ColumnMapping },
): Promise<Choices> {
  const { layouts, categories } = await rememberedOf(db, ownerId);
  const headers = keysOf(file.headers);
  const fields = csvFields(market);
  let { mapping } = file;
  const layout = layouts.find((each) => isSameKind(each, headers));
  for (const [header, field] of layout?.corrections ?? []) {
    if (headers.includes(header) && (field === null || fields.includes(field)))
      mapping = assignColumn(mapping, headers.indexOf(header), field);
  }
  const known = Object.entries(categories).flatMap(([label, id]) => {
    const category = findCategory(market, id);
    return category ? [[label, category.id]] : [];
  });
  return { mapping, categories: Object.fromEntries(known), fetchPhotos: false, missing: 'keep' };
}

export async function rememberChoices(db: Db, stock: ImportRow): Promise<void> {
  const { mapping, categories } = choicesOf(stock);
  const { proposed = [] } = layoutOf(stock);
  const headers = keysOf(headersOf(stock));
  const corrections: Layout['corrections'] = headers.flatMap((header, at) =>
    mapping[at] === proposed[at] ? [] : [[header, mapping[at] ?? null]],
  );
  const { layouts } = await rememberedOf(db, stock.owner_id);
  const others = layouts.filter((layout) => layout.headers.join() !== headers.join());
  const row = {
    owner_id: stock.owner_id,
    layouts: JSON.stringify([{ headers, corrections }, ...others].slice(0, LAYOUTS_KEPT)),
    categories: JSON.stringify(Object.fromEntries(Object.entries(categories).slice(-LABELS_KEPT))),
  };
  await db
    .insertInto('stock_layouts')
    .values(row)
    .onConflict((conflict) => conflict.column('owner_id').doUpdateSet(row))
    .execute();
}
