import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { CLIENT_ID_HEADER, RETRY_HEADER } from '#domain/sync/actions.ts';
import { clientIdSchema } from '#domain/validation/fields.ts';
import type { Context } from '../context.ts';
import type { Db } from '../database/store.ts';
import type { Tables } from '../database/tables.ts';
import { type Caller, callerOf } from '../http/caller.ts';
import { Refusal } from '../refusal.ts';
import { transact, type Write } from './write.ts';

const REFUSAL = 'refusal';
type StoredRefusal = Pick<Refusal, 'status' | 'code' | 'details'>;

const headersSchema = z.object({
  [CLIENT_ID_HEADER]: clientIdSchema.optional(),
  [RETRY_HEADER]: z.coerce.number().int().min(0).optional(),
});

function findClientWrite(db: Db, userId: string, clientId: string) {
  return db
    .selectFrom('client_writes')
    .select(['call', 'result'])
    .where('user_id', '=', userId)
    .where('client_id', '=', clientId)
    .executeTakeFirst();
}

function insertClientWrite(db: Db, row: Tables['client_writes']) {
  return db
    .insertInto('client_writes')
    .values(row)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

interface Attempt<Result> {
  userId: string;
  clientId?: string;
  /** How often its user has asked to try again. Without it, every repeat is a new try. */
  retry?: number;
  /** The result of a copy that got in before. */
  earlier(write: Write, clientId: string): Promise<{ result: Result } | undefined>;
  work(write: Write): Promise<Result>;
}

/** A device shows these as failed. After any other it sends the same try again. */
function isFinal(error: unknown): error is Refusal {
  return error instanceof Refusal && error.status !== 401 && error.status < 429;
}

/**
 * Every copy of one try gets the same answer, be it a refusal. A device shows a refused write as
 * failed and goes on, so a copy that the network held back must not get in once it could.
 */
export async function attemptOnce<Result>(context: Context, attempt: Attempt<Result>) {
  const { userId, clientId, retry, earlier, work } = attempt;
  if (!clientId) return transact(context, work);
  const refusalKey = retry === undefined ? undefined : `refused ${retry} ${clientId}`;

  const unlessAnswered =
    (otherwise: (write: Write) => Promise<Result | Refusal>) => async (write: Write) => {
      await write.lock(`client:${userId}:${clientId}`);
      const first = await earlier(write, clientId);
      if (first) return first.result;
      const refused = refusalKey ? await findClientWrite(write.db, userId, refusalKey) : undefined;
      if (refused?.call !== REFUSAL) return otherwise(write);
      const { status, code, details }: StoredRefusal = JSON.parse(refused.result);
      return new Refusal(status, code, details);
    };

  const answer = await transact(context, unlessAnswered(work)).catch((error: unknown) => {
    if (!refusalKey || !isFinal(error)) throw error;
    // The refusal undid its transaction, and another copy may have been answered since.
    const remember = unlessAnswered(async ({ db, now }) => {
      const { status, code, details } = error;
      const result = JSON.stringify({ status, code, details } satisfies StoredRefusal);
      const key = { user_id: userId, client_id: refusalKey };
      await insertClientWrite(db, { ...key, call: REFUSAL, result, created_at: now });
      return error;
    });
    return transact(context, remember);
  });
  if (answer instanceof Refusal) throw answer;
  return answer;
}

/** What a request's headers say of its client id and its retries. */
export function attemptHeaders(request: FastifyRequest) {
  const headers = headersSchema.parse(request.headers);
  return { clientId: headers[CLIENT_ID_HEADER], retry: headers[RETRY_HEADER] };
}

/**
 * A signed-in request's transaction. A repeat of its client id gets the first result. That result
 * is stored, and outlives other people's accounts, so their data is read afterwards instead.
 * A request that takes several transactions numbers them with `part`.
 */
export function writeOnce<Result>(
  context: Context,
  request: FastifyRequest,
  work: (write: Write, caller: Caller) => Promise<Result>,
  part = 0,
): Promise<Result> {
  const caller = callerOf(request);
  const { clientId: given, retry } = attemptHeaders(request);
  const clientId = given && part > 0 ? `part ${part} ${given}` : given;
  const call = `${request.method} ${request.url}`;
  return attemptOnce<Result>(context, {
    userId: caller.id,
    clientId,
    retry,
    async earlier({ db }, id) {
      const first = await findClientWrite(db, caller.id, id);
      if (first && first.call !== call) throw new Refusal(409, 'client_id_reused');
      return first && { result: JSON.parse(first.result) };
    },
    async work(write) {
      const result = await work(write, caller);
      if (!clientId) return result;
      await insertClientWrite(write.db, {
        user_id: caller.id,
        client_id: clientId,
        call,
        result: JSON.stringify(result ?? null),
        created_at: write.now,
      });
      return result;
    },
  });
}
