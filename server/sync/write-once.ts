import type { FastifyRequest } from 'fastify';
import { CLIENT_ID_HEADER } from '#domain/sync/actions.ts';
import { clientIdSchema } from '#domain/validation/fields.ts';
import { type Caller, callerOf } from '../auth/caller.ts';
import type { Context } from '../context.ts';
import { Refusal } from '../refusal.ts';
import { transact, type Write } from './write.ts';

/** A signed-in request's transaction. A repeat of its client id gets the first result. */
export function writeOnce<Result>(
  context: Context,
  request: FastifyRequest,
  work: (write: Write, caller: Caller) => Promise<Result>,
): Promise<Result> {
  const caller = callerOf(request);
  const clientId = clientIdSchema.optional().parse(request.headers[CLIENT_ID_HEADER]);
  if (!clientId) return transact(context, (write) => work(write, caller));

  const call = `${request.method} ${request.url}`;
  return transact(context, async (write) => {
    await write.lock(`client:${caller.id}:${clientId}`);
    const first = await write.db
      .selectFrom('client_writes')
      .select(['call', 'result'])
      .where('user_id', '=', caller.id)
      .where('client_id', '=', clientId)
      .executeTakeFirst();
    if (first && first.call !== call) throw new Refusal(409, 'client_id_reused');
    if (first) return JSON.parse(first.result) as Result;

    const result = await work(write, caller);
    await write.db
      .insertInto('client_writes')
      .values({
        user_id: caller.id,
        client_id: clientId,
        call,
        result: JSON.stringify(result ?? null),
        created_at: write.now,
      })
      .execute();
    return result;
  });
}
