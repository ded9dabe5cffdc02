import type { EntryKind, Totals } from '#domain/credit/credit.ts';
import { dayOfColumn } from '#server/platform/database/per-day.ts';
import type { Db } from '#server/platform/database/store.ts';
import { amountsOf } from './amounts.ts';

const REVENUE_KINDS: EntryKind[] = ['bump', 'featured', 'refund'];

/** What sellers spent on promotion, less refunds, in the site's currency. */
export async function revenueSince(db: Db, since: string) {
  const { shown } = await amountsOf(db);
  const rows = await db
    .selectFrom('credit_ledger')
    .select([dayOfColumn('created_at'), 'category', 'city'])
    .select(({ fn }) => fn.sum<number>('amount').as('amount'))
    .where('kind', 'in', REVENUE_KINDS)
    .where('created_at', '>=', since)
    .groupBy(['day', 'category', 'city'])
    .$narrowType<{ category: string; city: string }>()
    .execute();
  return rows.map((row) => ({ ...row, amount: shown(0 - row.amount) }));
}

/** `held` comes from each account's last balance, so it checks the other figures. */
export async function ledgerTotals(db: Db): Promise<Totals> {
  const { shown } = await amountsOf(db);
  const rows = await db
    .selectFrom('credit_ledger as entry')
    .leftJoin('credit_ledger as next', (join) =>
      join
        .onRef('next.user_id', '=', 'entry.user_id')
        .on((eb) => eb('next.position', '=', eb('entry.position', '+', 1))),
    )
    .select((eb) => [
      'entry.kind',
      eb.fn.sum<number>('entry.amount').as('amount'),
      eb.fn
        .sum<number>(
          eb.case().when('next.id', 'is', null).then(eb.ref('entry.balance')).else(0).end(),
        )
        .as('held'),
    ])
    .groupBy('entry.kind')
    .execute();
  const sumOf = (...kinds: EntryKind[]) =>
    rows.reduce((sum, { kind, amount }) => sum + (kinds.includes(kind) ? amount : 0), 0);
  return {
    bought: shown(sumOf('voucher', 'transfer')),
    granted: shown(sumOf('grant', 'deduction')),
    revenue: shown(0 - sumOf(...REVENUE_KINDS)),
    forfeited: shown(0 - sumOf('forfeit')),
    held: shown(rows.reduce((sum, { held }) => sum + held, 0)),
  };
}
