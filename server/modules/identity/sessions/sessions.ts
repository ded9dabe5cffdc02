import { errors, jwtVerify, SignJWT } from 'jose';
import { newId } from '#domain/ids.ts';
import { HOUR_MS, REFRESH_TOKEN_LIFETIME_MS, SECOND_MS } from '#domain/timing.ts';
import type { Tokens } from '#domain/users/user.ts';
import { type Context, timeIn } from '#server/platform/context.ts';
import { type Flag, flag } from '#server/platform/database/tables.ts';
import { transact, type Write } from '#server/platform/feed/write.ts';
import type { Caller } from '#server/platform/http/caller.ts';
import type { Job } from '#server/platform/jobs/job.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { sessionRoom } from '#server/platform/sockets/channels.ts';
import { findUser, getUser, userOf } from '../users/user-rows.ts';
import { sign, unsign } from './signed-value.ts';

const USER_AGENT_MAX_LENGTH = 300;

/** One login on one device. */
export interface SessionRow {
  id: string;
  user_id: string;
  /** That of the last refresh token used. It and its successor are valid. */
  generation: number;
  remembered: Flag;
  user_agent: string;
  created_at: string;
  refreshed_at: string;
}

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    sessions: SessionRow;
  }
}

export interface SessionDevice {
  userAgent?: string;
  remember?: boolean;
}

export async function startSession(
  write: Write,
  userId: string,
  device: SessionDevice,
): Promise<SessionRow> {
  const session: SessionRow = {
    id: newId(),
    user_id: userId,
    generation: 0,
    remembered: flag(device.remember ?? true),
    user_agent: device.userAgent?.slice(0, USER_AGENT_MAX_LENGTH) ?? '',
    created_at: write.now,
    refreshed_at: write.now,
  };
  await markSeen(write, userId);
  await write.db.insertInto('sessions').values(session).execute();
  return session;
}

/** No device shows this time, so it does not go through `updateUser`. */
async function markSeen({ db, now }: Write, userId: string): Promise<void> {
  const user = db.updateTable('users').where('id', '=', userId).where('login_phone_proved', '=', 1);
  await user.set({ last_seen_at: now }).execute();
}

/** A refresh token always has the same successor, so a lost reply or a second tab does no harm. */
export async function tokensOf(context: Context, session: SessionRow): Promise<Tokens> {
  const issuedAt = Math.floor(context.now().getTime() / SECOND_MS);
  const accessToken = await new SignJWT({ sid: session.id })
    .setProtectedHeader({ alg: 'HS256', typ: 'JWT' })
    .setSubject(session.user_id)
    .setJti(newId())
    .setIssuedAt(issuedAt)
    .setExpirationTime(issuedAt + context.settings.ACCESS_TOKEN_SECONDS)
    .sign(context.tokenKey);
  return {
    user: userOf(await getUser(context.db, session.user_id)),
    accessToken,
    refreshToken: sign(
      context,
      'refresh',
      `${session.user_id}.${session.id}.${session.generation + 1}`,
    ),
  };
}

export function readRefreshToken(context: Context, token: string) {
  const [userId, sessionId, generation] = unsign(context, 'refresh', token)?.split('.') ?? [];
  return userId && sessionId ? { userId, sessionId, generation: Number(generation) } : undefined;
}

export async function refreshSession(context: Context, token: string): Promise<SessionRow> {
  const claim = readRefreshToken(context, token);
  if (!claim) throw new Refusal(401, 'session_expired');
  await callerOfSession(context, claim.userId, claim.sessionId);
  const session = await transact(context, async (write) => {
    await markSeen(write, claim.userId);
    const refreshed = await write.db
      .updateTable('sessions')
      .set({ generation: claim.generation, refreshed_at: write.now })
      .where('id', '=', claim.sessionId)
      .where('generation', '<=', claim.generation)
      .returningAll()
      .executeTakeFirst();
    // A superseded token is in two hands, and we cannot tell which is the owner's.
    if (!refreshed) await endSessions(write, claim.userId, { only: claim.sessionId });
    return refreshed;
  });
  if (!session) throw new Refusal(401, 'session_expired');
  return session;
}

export async function callerOfAccessToken(context: Context, token: string): Promise<Caller> {
  const options = { algorithms: ['HS256'], currentDate: context.now() };
  const { payload } = await jwtVerify(token, context.tokenKey, options).catch((error) => {
    throw error instanceof errors.JOSEError ? new Refusal(401, 'session_expired') : error;
  });
  return callerOfSession(context, String(payload.sub), String(payload.sid));
}

/** Read on every call, so that a logout, a suspension or a new role holds at once on every node. */
export async function callerOfSession(
  context: Context,
  userId: string,
  sessionId: string,
  db = context.db,
): Promise<Caller> {
  const found = await db
    .selectFrom('sessions')
    .innerJoin('users', 'users.id', 'sessions.user_id')
    .select(['user_id', 'role', 'deleted_at', 'suspended_at', 'refreshed_at'])
    .where('sessions.id', '=', sessionId)
    .executeTakeFirst();
  const isLive =
    found?.user_id === userId && found.refreshed_at > timeIn(context, -REFRESH_TOKEN_LIFETIME_MS);
  if (isLive && !found.suspended_at && !found.deleted_at) {
    return { id: userId, role: found.role, sessionId };
  }
  const user = await findUser(db, userId);
  if (!user) throw new Refusal(401, 'account_gone');
  // The reason is kept for a login, since this token may be one that its owner had revoked.
  throw new Refusal(401, user.suspended_at ? 'account_suspended' : 'session_expired');
}

/** Ends a user's sessions and their sockets. Returns how many there were. */
export async function endSessions(
  write: Write,
  userId: string,
  { only, except }: { only?: string; except?: string } = {},
): Promise<number> {
  let query = write.db.deleteFrom('sessions').where('user_id', '=', userId);
  if (only) query = query.where('id', '=', only);
  if (except) query = query.where('id', '!=', except);
  const rooms = (await query.returning('id').execute()).map(({ id }) => sessionRoom(id));
  // An empty list of rooms would mean everybody.
  if (rooms.length > 0) {
    write.afterCommit(() => {
      write.context.channels?.messages.in(rooms).disconnectSockets();
      write.context.channels?.notifications.in(rooms).disconnectSockets();
    });
  }
  return rooms.length;
}

export const endExpiredSessions: Job = {
  type: 'end-expired-sessions',
  everyMs: HOUR_MS,
  async run(context) {
    const expired = await context.db
      .selectFrom('sessions')
      .select(['id', 'user_id'])
      .where('refreshed_at', '<', timeIn(context, -REFRESH_TOKEN_LIFETIME_MS))
      .execute();
    for (const { id, user_id } of expired) {
      await transact(context, (write) => endSessions(write, user_id, { only: id }));
    }
  },
};
