import { z } from 'zod';
import { REFRESH_TOKEN_LIFETIME_MS } from '#domain/timing.ts';
import { type Device, deviceSchema } from '#domain/users/device.ts';
import { idParams } from '#domain/validation/fields.ts';
import { type Context, timeIn } from '#server/platform/context.ts';
import { transact } from '#server/platform/feed/write.ts';
import { type Api, answers, answersDone, DONE } from '#server/platform/http/api.ts';
import { callerOf } from '#server/platform/http/caller.ts';
import { endSessions } from '../sessions/sessions.ts';

/** The current one first, then the last used. */
export async function devicesOf(context: Context, userId: string, currentId?: string) {
  const rows = await context.db
    .selectFrom('sessions')
    .selectAll()
    .where('user_id', '=', userId)
    .where('refreshed_at', '>', timeIn(context, -REFRESH_TOKEN_LIFETIME_MS))
    .orderBy('refreshed_at', 'desc')
    .execute();
  const devices = rows.map(
    (row): Device => ({
      id: row.id,
      userAgent: row.user_agent,
      current: row.id === currentId,
      createdAt: row.created_at,
      lastUsedAt: row.refreshed_at,
    }),
  );
  return devices.sort((a, b) => Number(b.current) - Number(a.current));
}

export function deviceRoutes(api: Api, context: Context) {
  api.get(
    '/users/sessions',
    {
      config: { access: 'user' },
      schema: { summary: 'Where I am logged in', response: answers(z.array(deviceSchema)) },
    },
    async (request) => {
      const { id, sessionId } = callerOf(request);
      return { data: await devicesOf(context, id, sessionId) };
    },
  );

  api.delete(
    '/users/sessions',
    {
      config: { access: 'user' },
      schema: { summary: 'Log out all my other devices', response: answersDone },
    },
    async (request) => {
      const { id, sessionId } = callerOf(request);
      await transact(context, (write) => endSessions(write, id, { except: sessionId }));
      return DONE;
    },
  );

  api.delete(
    '/users/sessions/:id',
    {
      config: { access: 'user' },
      schema: { summary: 'Log out one of my devices', params: idParams, response: answersDone },
    },
    async (request) => {
      const only = request.params.id;
      await transact(context, (write) => endSessions(write, callerOf(request).id, { only }));
      return DONE;
    },
  );
}
