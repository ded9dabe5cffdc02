import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { CLIENT_ID_HEADER, RETRY_HEADER } from '#domain/sync/actions.ts';
import { clientIdSchema } from '#domain/validation/fields.ts';
import { type Caller, callerOf } from '../auth/caller.ts';
import type { Context } from '../context.ts';
import { gatheredRows } from '../database/gathered.ts';
import { preparedStep } from '../database/prepared.ts';
import type { Db } from '../database/store.ts';
import type { Tables } from '../database/tables.ts';
import { Refusal } from '../refusal.ts';
import { transactShared } from './shared-writes.ts';
import { transact, type Write } from './write.ts';

const REFUSAL = 'refusal';
type StoredRefusal = Pick<Refusal, 'status' | 'code' | 'details'>;

const headersSchema = z.object({
  [CLIENT_ID_HEADER]: clientIdSchema.optional(),
  [RETRY_HEADER]: z.coerce.number().int().min(0).optional(),
});

const clientWrites = gatheredRows(
  (db, keys: { user_id: string; client_id: string }[]) =>
    db
      .selectFrom('client_writes')
      .select(['user_id', 'client_id', 'call', 'result'])
      .where((eb) => eb.or(keys.map((key) => eb.and(key)))),
  (row, key) => row.user_id === key.user_id && row.client_id === key.client_id,
);

async function findClientWrite(db: Db, userId: string, clientId: string) {
  return (await clientWrites(db, { user_id: userId, client_id: clientId }))[0];
}

const insertClientWrite = preparedStep((db, row: Tables['client_writes']) =>
  db
    .insertInto('client_writes')
    .values(row)
    .onConflict((conflict) => conflict.doNothing()),
);

interface Attempt<Result> {
  userId: string;
  clientId?: string;
  /** How often its user has asked to try again. Without it, every repeat is a new try. */
  retry?: number;
  /** Lets it share a transaction, as the `lock` of `transactShared`. */
  sharedBy?: string;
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
  const { userId, clientId, retry, sharedBy, earlier, work } = attempt;
  if (!clientId) return transact(context, work);
  const refusalKey = retry === undefined ? undefined : `refused ${retry} ${clientId}`;

  const unlessAnswered =
    (otherwise: (write: Write) => Promise<Result | Refusal>) => async (write: Write) => {
      await write.lock(`client:${userId}:${clientId}`);
      const [first, refused] = await Promise.all([
        earlier(write, clientId),
        refusalKey ? findClientWrite(write.db, userId, refusalKey) : undefined,
      ]);
      if (first) return first.result;
      if (refused?.call !== REFUSAL) return otherwise(write);
      const { status, code, details }: StoredRefusal = JSON.parse(refused.result);
      return new Refusal(status, code, details);
    };

  const tried = sharedBy
    ? transactShared(context, sharedBy, unlessAnswered(work))
    : transact(context, unlessAnswered(work));
  const answer = await tried.catch((error: unknown) => {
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

/** A signed-in request's transaction. A repeat of its client id gets the first result. */
export function writeOnce<Result>(
  context: Context,
  request: FastifyRequest,
  work: (write: Write, caller: Caller) => Promise<Result>,
): Promise<Result> {
  const caller = callerOf(request);
  const { clientId, retry } = attemptHeaders(request);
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
