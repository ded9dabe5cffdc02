import type { Context } from '#server/platform/context.ts';
import type { Write } from '#server/platform/feed/write.ts';
import { wholeHistory } from './history.ts';
import { appendEntry, balanceOf, lockWallet } from './ledger.ts';
import { transfersOf, transfersOfUser } from './transfers/transfers.ts';

export async function exportCredit({ db }: Context, userId: string) {
  const credit = [];
  for await (const entries of wholeHistory(db, userId)) credit.push(...entries);
  const transfers = await transfersOf(db, await transfersOfUser(db, userId).execute());
  return { credit, transfers };
}

/** The entries stay for the operator's books, under an id that no longer leads to anyone. */
export async function eraseCredit(write: Write, userId: string): Promise<void> {
  await lockWallet(write, userId);
  const left = await balanceOf(write.db, userId);
  if (left > 0) await appendEntry(write, userId, { kind: 'forfeit', amount: -left });
  await write.db.deleteFrom('credit_reasons').where('user_id', '=', userId).execute();
  await write.db.deleteFrom('credit_transfers').where('user_id', '=', userId).execute();
}
