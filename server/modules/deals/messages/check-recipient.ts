import { checkNotBlocked } from '#server/modules/identity/relations/relations.ts';
import { findUser } from '#server/modules/identity/users/user-rows.ts';
import type { Db } from '#server/platform/database/store.ts';
import { Refusal } from '#server/platform/refusal.ts';

/** Gives the recipient, or refuses if the sender may not write to them. */
export async function checkRecipient(db: Db, senderId: string, recipientId: string) {
  await checkNotBlocked(db, senderId, recipientId);
  const recipient = await findUser(db, recipientId);
  if (!recipient) throw new Refusal(409, 'recipient_gone');
  if (recipient.suspended_at) throw new Refusal(409, 'recipient_suspended');
  return recipient;
}
