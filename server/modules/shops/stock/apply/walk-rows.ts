import type { Counts } from '#domain/csv/csv-import.ts';
import { findUser } from '#server/modules/identity/users/user-rows.ts';
import type { Context } from '#server/platform/context.ts';
import { transact, type Write } from '#server/platform/feed/write.ts';
import { countsOf, type ImportRow, lockedImport, updateImport } from '../import-rows.ts';
import { pagesOfRows, type StockRow } from '../stock-rows.ts';

/** Does, outside any transaction, the slow part of the work on some rows, and gives the rest. */
export type Preparation = (
  rows: StockRow[],
) => Promise<(write: Write, counts: Counts) => Promise<void>>;

export interface Pace {
  /** How many new ads one transaction makes. Every other write waits while it runs. */
  adsPerTurn: number;
  /** Runs between two transactions. It stops the walk by giving false. */
  rest(stock: ImportRow): Promise<boolean>;
}

/** New ads are written together, and the others one by one. Photos are slow to prepare. */
function costOf({ outcome, plan }: StockRow): number {
  if (!plan) return 0;
  if (outcome === 'same') return 0.1;
  return outcome === 'new' && plan.after.photos.length === 0 ? 1 : 5;
}

function takeTurn(rows: StockRow[], budget: number): StockRow[] {
  let cost = 0;
  const last = rows.findIndex((row) => {
    cost += costOf(row);
    return cost >= budget;
  });
  return rows.splice(0, last === -1 ? rows.length : last + 1);
}

/**
 * Goes through an import's rows from its cursor on. Each transaction does a few and moves the
 * cursor, so each row counts once whatever crashes. Says whether nothing is left to do.
 */
export async function walkRows(
  context: Context,
  stock: ImportRow,
  cursor: 'last_row' | 'undone_row',
  prepare: Preparation,
  pace: Pace,
): Promise<boolean> {
  let seen = stock;
  for await (const page of pagesOfRows(context.db, stock.id, { after: stock[cursor] })) {
    while (page.length > 0) {
      const rows = takeTurn(page, pace.adsPerTurn);
      const step = await prepare(rows);
      const next = await transact(context, async (write) => {
        const current = await lockedImport(write, seen);
        if (current?.state !== seen.state || current[cursor] !== seen[cursor]) return 'overtaken';
        const owner = await findUser(write.db, stock.owner_id);
        if (!owner || (owner.suspended_at && stock.source === 'upload')) return 'barred';
        const counts = countsOf(current);
        await step(write, counts);
        const progress = { [cursor]: rows.at(-1)?.number, counts: JSON.stringify(counts) };
        return updateImport(write, stock.id, progress);
      });
      if (typeof next === 'string') return next === 'barred';
      seen = next;
      if (!(await pace.rest(seen))) return false;
    }
  }
  return true;
}
