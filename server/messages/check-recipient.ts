import { Refusal } from '../refusal.ts';
import type { Write } from '../sync/write.ts';
import { findUser, type UserRow } from '../users/user-rows.ts';

/** Gives the recipient, or refuses if the sender may not write to them. */
export async function checkRecipient(
  { db, context }: Pick<Write, 'db' | 'context'>,
  senderId: string,
  recipientId: string,
): Promise<UserRow> {
  const [recipient] = await Promise.all([
    findUser(db, recipientId),
    ...context.features.flatMap(
      (feature) => feature.checkContact?.(db, senderId, recipientId) ?? [],
    ),
  ]);
  if (!recipient) throw new Refusal(409, 'recipient_gone');
  return recipient;
}
