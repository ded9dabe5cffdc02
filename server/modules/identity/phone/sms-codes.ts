import { randomInt } from 'node:crypto';
import { newId } from '#domain/ids.ts';
import { SMS_CODE_DIGITS, SMS_CODE_MINUTES } from '#domain/limits.ts';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '#domain/timing.ts';
import { type Context, timeIn } from '#server/platform/context.ts';
import { transact, type Write } from '#server/platform/feed/write.ts';
import type { Job } from '#server/platform/jobs/job.ts';
import { invalidInput } from '#server/platform/refusal.ts';
import { keyedHash } from '../sessions/signed-value.ts';

export const CODE_LIFETIME_MS = SMS_CODE_MINUTES * MINUTE_MS;
const GUESSES = 5;

/** Where a text went and who asked for it, as the limits count them. */
export interface Destination {
  phone_hash: string;
  address_hash: string;
  country: string;
}

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    /** A row outlives its code by a day, since the limits on texts count the rows. */
    sms_codes: Destination & {
      id: string;
      scope_hash: string;
      code_hash: string;
      guesses_left: number;
      created_at: string;
    };
  }
}

/** A code works only for the number, the purpose and the asker that it was made for. */
export interface CodeScope {
  phone: string;
  purpose: 'sign-in' | 'confirm-owner' | 'prove-number';
  /** A user's id, or a guest's ticket. */
  asker: string | undefined;
}

const hashOfScope = (context: Context, { phone, purpose, asker = '' }: CodeScope) =>
  keyedHash(context, 'sms-scope', `${phone} ${purpose} ${asker}`);

const hashOfCode = (context: Context, scopeHash: string, code: string) =>
  keyedHash(context, 'sms-code', `${scopeHash} ${code}`);

/** Earlier codes stay valid, since texts can arrive late and out of order. */
export async function issueCode(write: Write, scope: CodeScope, destination: Destination) {
  const id = newId();
  const code = String(randomInt(10 ** SMS_CODE_DIGITS)).padStart(SMS_CODE_DIGITS, '0');
  const scope_hash = hashOfScope(write.context, scope);
  const code_hash = hashOfCode(write.context, scope_hash, code);
  const row = { id, scope_hash, code_hash, guesses_left: GUESSES, created_at: write.now };
  await write.db
    .insertInto('sms_codes')
    .values({ ...row, ...destination })
    .execute();
  return { id, code };
}

/** For a code whose text never left. */
export async function withdrawCode(context: Context, id: string): Promise<void> {
  await transact(context, ({ db }) => db.deleteFrom('sms_codes').where('id', '=', id).execute());
}

/** Uses a checked code up. If the transaction fails, the code still works. */
export type SpendCode = (write: Write) => Promise<void>;

/**
 * Refuses a wrong code as a problem of `field`, and counts it against every live code of the scope.
 * That takes a transaction of its own, which the refusal must not undo.
 */
export async function checkCode(
  context: Context,
  scope: CodeScope,
  field: string,
  code: string,
): Promise<SpendCode> {
  const scopeHash = hashOfScope(context, scope);
  const codeHash = hashOfCode(context, scopeHash, code);
  const refusal = (problem: 'wrong_code' | 'dead_code') =>
    invalidInput({ [field]: { code: problem } });

  async function liveCodes(write: Write) {
    await write.lock(`sms-code:${scopeHash}`);
    return write.db
      .selectFrom('sms_codes')
      .select(['code_hash', 'guesses_left'])
      .where('scope_hash', '=', scopeHash)
      .where('guesses_left', '>', 0)
      .where('created_at', '>', timeIn(context, -CODE_LIFETIME_MS))
      .execute();
  }
  const isGiven = (row: { code_hash: string }) => row.code_hash === codeHash;
  const ofScope = ({ db }: Write) =>
    db.updateTable('sms_codes').where('scope_hash', '=', scopeHash);

  const problem = await transact(context, async (write) => {
    const live = await liveCodes(write);
    if (live.some(isGiven)) return undefined;
    await ofScope(write)
      .where('guesses_left', '>', 0)
      .set((eb) => ({ guesses_left: eb('guesses_left', '-', 1) }))
      .execute();
    return live.some((row) => row.guesses_left > 1) ? 'wrong_code' : 'dead_code';
  });
  if (problem) throw refusal(problem);

  return async (write) => {
    if (!(await liveCodes(write)).some(isGiven)) throw refusal('dead_code');
    await ofScope(write).set({ guesses_left: 0 }).execute();
  };
}

export const dropOldCodes: Job = {
  type: 'drop-old-sms-codes',
  everyMs: HOUR_MS,
  async run(context) {
    await transact(context, ({ db }) =>
      db.deleteFrom('sms_codes').where('created_at', '<', timeIn(context, -DAY_MS)).execute(),
    );
  },
};
