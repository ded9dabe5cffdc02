import type { NewMessage } from '#domain/messages/message.ts';
import type { Context } from '../context.ts';
import { Refusal } from '../refusal.ts';
import { transact, type Write } from '../sync/write.ts';

// A device shows a refused message as failed and goes on to the next. A copy of it that the network
// held back must not get in afterwards, out of order, because the ad has been put back meanwhile.

type Stored = Pick<Refusal, 'status' | 'code' | 'details'>;

/** Only for a sender that counts its retries: any other means a repeat as a new try. */
function keyOf({ clientId, retry }: NewMessage): string | undefined {
  return clientId && retry !== undefined ? `refused ${retry} ${clientId}` : undefined;
}

export async function refuseAgain({ db }: Write, senderId: string, input: NewMessage) {
  const key = keyOf(input);
  if (!key) return;
  const first = await db
    .selectFrom('client_writes')
    .select('result')
    .where('user_id', '=', senderId)
    .where('client_id', '=', key)
    .where('call', '=', 'refusal')
    .executeTakeFirst();
  if (!first) return;
  const { status, code, details }: Stored = JSON.parse(first.result);
  throw new Refusal(status, code, details);
}

export async function rememberRefusal(
  context: Context,
  senderId: string,
  input: NewMessage,
  error: unknown,
) {
  const key = keyOf(input);
  if (!key || !(error instanceof Refusal) || error.status >= 429) return;
  const { status, code, details } = error;
  const result = JSON.stringify({ status, code, details } satisfies Stored);
  await transact(context, ({ db, now }) =>
    db
      .insertInto('client_writes')
      .values({ user_id: senderId, client_id: key, call: 'refusal', result, created_at: now })
      .onConflict((conflict) => conflict.doNothing())
      .execute(),
  );
}
