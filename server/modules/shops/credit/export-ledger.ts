import { setImmediate as letOthersRun } from 'node:timers/promises';
import { BYTE_ORDER_MARK, csvLine } from '#domain/csv/spreadsheet-text.ts';
import { currentMarket } from '#server/modules/market/market-store.ts';
import type { Db } from '#server/platform/database/store.ts';
import { wholeHistory } from './history.ts';

const COLUMNS = 'receipt time account username kind in out balance currency reference ad reason';

/** The lines of a CSV file. Money in and out have a column each, so that no cell starts with a sign. */
export async function* exportLedger(db: Db): AsyncGenerator<string> {
  const { code } = (await currentMarket(db)).currency;
  yield BYTE_ORDER_MARK + csvLine(COLUMNS.split(' '));
  for await (const entries of wholeHistory(db)) {
    for (const { id, createdAt, user, kind, amount, balance, ...entry } of entries) {
      yield csvLine([
        ...[id, createdAt, user.id, user.username, kind],
        ...[Math.max(amount, 0), Math.max(-amount, 0), balance, code],
        ...[entry.reference ?? '', entry.listing?.title ?? '', entry.reason ?? ''],
      ]);
    }
    await letOthersRun();
  }
}
