import { z } from 'zod';
import { MESSAGES_PER_PAGE, NOTE_MAX_LENGTH, TITLE_LENGTH } from '#domain/limits.ts';
import { notificationSchema } from '#domain/notifications/notification.ts';
import { idParams, idSchema, pageQuery, text } from '#domain/validation/fields.ts';
import { findUser } from '#server/modules/identity/users/user-rows.ts';
import type { Context } from '#server/platform/context.ts';
import { newestFirst } from '#server/platform/database/paging.ts';
import type { Write } from '#server/platform/feed/write.ts';
import { writeOnce } from '#server/platform/feed/write-once.ts';
import { type Api, answers, answersDone, answersPage, DONE } from '#server/platform/http/api.ts';
import { type Caller, callerOf } from '#server/platform/http/caller.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { recordStaffAction } from '#server/platform/staff-actions.ts';
import { deleteNotifications, readNotifications } from './change-notifications.ts';
import { notificationOf, notificationsOf, ownNotifications } from './notification-rows.ts';
import { addNotification } from './notify.ts';

const someSchema = z.object({ ids: z.array(idSchema).max(5000).optional() }).nullish();

const newNotificationSchema = z.object({
  type: text({ min: 1, max: 40 }).default('info'),
  title: text({ min: 1, max: TITLE_LENGTH.max }),
  message: text({ max: NOTE_MAX_LENGTH }).default(''),
  listingId: idSchema.optional(),
  /** An admin may name another user. */
  userId: idSchema.optional(),
});

async function writeNotification(
  write: Write,
  caller: Caller,
  { userId = caller.id, ...notification }: z.infer<typeof newNotificationSchema>,
) {
  const toOther = userId !== caller.id;
  if (toOther && caller.role !== 'admin') throw new Refusal(403, 'forbidden');
  const user = await findUser(write.db, userId);
  if (!user) throw new Refusal(404, 'user_not_found');
  if (toOther) {
    const entry = { subjectId: userId, subject: user.username, note: notification.title };
    await recordStaffAction(write, caller, { action: 'user_notified', ...entry });
  }
  return notificationOf(write.db, await addNotification(write, user, notification), user.locale);
}

export function notificationRoutes(api: Api, context: Context) {
  const { db } = context;

  api.get(
    '/notifications',
    {
      config: { access: 'user' },
      schema: {
        summary: 'My notifications, newest first',
        querystring: pageQuery(MESSAGES_PER_PAGE),
        response: answersPage(notificationSchema),
      },
    },
    async (request) => {
      const { id } = callerOf(request);
      const order = { time: 'created_at', id: 'id' };
      const page = await newestFirst(ownNotifications(db, id), order, request.query);
      return { ...page, data: await notificationsOf(db, id, page.data) };
    },
  );

  api.post(
    '/notifications',
    {
      config: { access: 'user', rateLimit: { name: 'notifying', calls: 120, seconds: 60 } },
      schema: {
        summary: 'Write a notification',
        body: newNotificationSchema,
        response: answers(notificationSchema),
      },
    },
    async (request, reply) => {
      const data = await writeOnce(context, request, (write, caller) =>
        writeNotification(write, caller, request.body),
      );
      return reply.status(201).send({ data });
    },
  );

  const changes = [
    {
      method: 'PATCH',
      verb: 'Mark read',
      one: '/:id/read',
      all: '/mark-all-read',
      change: readNotifications,
    },
    {
      method: 'DELETE',
      verb: 'Delete',
      one: '/:id',
      all: '/clear-all',
      change: deleteNotifications,
    },
  ];
  for (const { method, verb, one, all, change } of changes) {
    api.route({
      method,
      url: `/notifications${one}`,
      config: { access: 'outbox' },
      schema: { summary: `${verb} one notification`, params: idParams, response: answersDone },
      handler: (request) =>
        writeOnce(context, request, async (write, { id }) => {
          const found = ownNotifications(write.db, id).where('id', '=', request.params.id);
          if (!(await found.executeTakeFirst())) throw new Refusal(404, 'notification_not_found');
          await change(write, id, { ids: [request.params.id] });
          return DONE;
        }),
    });
    api.route({
      method,
      url: `/notifications${all}`,
      config: { access: 'outbox' },
      schema: {
        summary: `${verb} all notifications, or those named`,
        body: someSchema,
        response: answersDone,
      },
      handler: (request) =>
        writeOnce(context, request, async (write, { id }) => {
          await change(write, id, { ids: request.body?.ids });
          return DONE;
        }),
    });
  }
}
