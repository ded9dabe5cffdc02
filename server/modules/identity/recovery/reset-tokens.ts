import { createHash, randomBytes } from 'node:crypto';
import { HOUR_MS } from '#domain/timing.ts';
import { type Context, timeIn } from '#server/platform/context.ts';
import { transact, type Write } from '#server/platform/feed/write.ts';
import type { Job } from '#server/platform/jobs/job.ts';

export const RESET_LIFETIME_MS = HOUR_MS;

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    reset_tokens: { token_hash: string; user_id: string; expires_at: string };
  }
}

const hashOf = (token: string) => createHash('sha256').update(token).digest('hex');

/** Earlier tokens stay valid, so that a stranger's request cannot spoil the owner's link. */
export async function issueResetToken(write: Write, userId: string): Promise<string> {
  const token = randomBytes(24).toString('hex');
  const expires_at = timeIn(write.context, RESET_LIFETIME_MS);
  await write.db
    .insertInto('reset_tokens')
    .values({ token_hash: hashOf(token), user_id: userId, expires_at })
    .execute();
  return token;
}

/** The tokens that have at least half of their life left. */
export async function countFreshTokens(write: Write, userId: string): Promise<number> {
  const fresh = await write.db
    .selectFrom('reset_tokens')
    .select('token_hash')
    .where('user_id', '=', userId)
    .where('expires_at', '>', timeIn(write.context, RESET_LIFETIME_MS / 2))
    .execute();
  return fresh.length;
}

/** The user of a token that still works, without using it up. */
export async function userOfResetToken(context: Context, token: string) {
  const found = await context.db
    .selectFrom('reset_tokens')
    .select('user_id')
    .where('token_hash', '=', hashOf(token))
    .where('expires_at', '>', context.now().toISOString())
    .executeTakeFirst();
  return found?.user_id;
}

/** Gives the token's user, once. */
export async function spendResetToken(write: Write, token: string): Promise<string | undefined> {
  const spent = await write.db
    .deleteFrom('reset_tokens')
    .where('token_hash', '=', hashOf(token))
    .where('expires_at', '>', write.now)
    .returning('user_id')
    .executeTakeFirst();
  return spent?.user_id;
}

export async function dropResetTokens(write: Write, userId: string): Promise<void> {
  await write.db.deleteFrom('reset_tokens').where('user_id', '=', userId).execute();
}

export const dropExpiredTokens: Job = {
  type: 'drop-expired-reset-tokens',
  everyMs: HOUR_MS,
  async run(context) {
    await transact(context, ({ db, now }) =>
      db.deleteFrom('reset_tokens').where('expires_at', '<', now).execute(),
    );
  },
};
