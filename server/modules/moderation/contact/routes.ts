import { z } from 'zod';
import { contactMessageSchema, newContactMessageSchema } from '#domain/contact/contact-message.ts';
import { newId } from '#domain/ids.ts';
import { MESSAGES_PER_PAGE } from '#domain/limits.ts';
import { idParams, pageQuery } from '#domain/validation/fields.ts';
import { typedPhone } from '#server/modules/identity/users/typed-phone.ts';
import type { Context } from '#server/platform/context.ts';
import { newestFirst } from '#server/platform/database/paging.ts';
import { transact, type Write } from '#server/platform/feed/write.ts';
import { writeOnce } from '#server/platform/feed/write-once.ts';
import { type Api, answers, answersDone, answersPage, DONE } from '#server/platform/http/api.ts';
import type { Actor } from '#server/platform/http/caller.ts';
import { localeOf } from '#server/platform/http/request-locale.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { recordStaffAction } from '#server/platform/staff-actions.ts';
import { contactMessageOf } from './contact-rows.ts';

export function contactRoutes(api: Api, context: Context) {
  api.post(
    '/contact',
    {
      config: { access: 'public', rateLimit: { name: 'contact', calls: 10, seconds: 600 } },
      schema: {
        summary: 'Write to the people who run the site',
        body: newContactMessageSchema,
        response: answersDone,
      },
    },
    async (request, reply) => {
      const row = {
        ...request.body,
        email: request.body.email ?? '',
        phone: await typedPhone(context.db, request.body.phone),
        id: newId(),
        user_id: request.caller?.id ?? null,
        locale: localeOf(request),
        handled_at: null,
      };
      await transact(context, ({ db, now }) =>
        db
          .insertInto('contact_messages')
          .values({ ...row, created_at: now })
          .execute(),
      );
      return reply.status(201).send(DONE);
    },
  );

  api.get(
    '/admin/contact',
    {
      config: { access: 'moderator' },
      schema: {
        summary: 'Messages from the contact page, newest first',
        querystring: pageQuery(MESSAGES_PER_PAGE).extend({
          status: z.enum(['open', 'handled']).optional(),
        }),
        response: answersPage(contactMessageSchema),
      },
    },
    async ({ query: { status, ...page } }) => {
      let messages = context.db.selectFrom('contact_messages').selectAll();
      if (status)
        messages = messages.where('handled_at', status === 'open' ? 'is' : 'is not', null);
      const found = await newestFirst(messages, { time: 'created_at', id: 'id' }, page);
      return { ...found, data: found.data.map(contactMessageOf) };
    },
  );

  api.patch(
    '/admin/contact/:id',
    {
      config: { access: 'moderator' },
      schema: {
        summary: 'Mark a contact message handled, or open it again',
        params: idParams,
        body: z.object({ handled: z.boolean() }),
        response: answers(contactMessageSchema),
      },
    },
    async (request) => {
      const { params, body } = request;
      await writeOnce(context, request, (write, caller) =>
        markHandled(write, caller, params.id, body.handled),
      );
      const message = context.db
        .selectFrom('contact_messages')
        .selectAll()
        .where('id', '=', params.id);
      const row = await message.executeTakeFirstOrThrow(() => new Refusal(404, 'not_found'));
      return { data: contactMessageOf(row) };
    },
  );
}

async function markHandled(write: Write, actor: Actor, id: string, handled: boolean) {
  const row = await write.db
    .updateTable('contact_messages')
    .set({ handled_at: handled ? write.now : null })
    .where('id', '=', id)
    .returning('id')
    .executeTakeFirst();
  if (!row) throw new Refusal(404, 'not_found');
  const action = handled ? 'contact_handled' : 'contact_reopened';
  await recordStaffAction(write, actor, { action, subjectId: id, subject: `#${id.slice(0, 8)}` });
}
