import type { Db } from '../database/store.ts';
import { Refusal } from '../refusal.ts';
import { checkNotBlocked } from '../relations/relations.ts';
import { findUser } from '../users/user-rows.ts';

/** Gives the recipient, or refuses if the sender may not write to them. */
export async function checkRecipient(db: Db, senderId: string, recipientId: string) {
  await checkNotBlocked(db, senderId, recipientId);
  const recipient = await findUser(db, recipientId);
  if (!recipient) throw new Refusal(409, 'recipient_gone');
  return recipient;
}
