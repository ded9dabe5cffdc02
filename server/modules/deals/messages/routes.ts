import { z } from 'zod';
import { MESSAGES_PER_PAGE } from '#domain/limits.ts';
import { conversationSchema } from '#domain/messages/conversation.ts';
import { messageSchema, newMessageSchema } from '#domain/messages/message.ts';
import { idParams, idSchema, pageQuery } from '#domain/validation/fields.ts';
import type { Context } from '#server/platform/context.ts';
import { newestFirst } from '#server/platform/database/paging.ts';
import type { Write } from '#server/platform/feed/write.ts';
import { attemptHeaders, writeOnce } from '#server/platform/feed/write-once.ts';
import { type Api, answers, answersPage } from '#server/platform/http/api.ts';
import { callerOf } from '#server/platform/http/caller.ts';
import { conversationOf, inboxOf } from './conversation-view.ts';
import { listingHistory } from './listing-history.ts';
import { sendMessage } from './send-message.ts';
import { markDelivered, markRead, setThreadFlag } from './thread-marks.ts';

const upToSchema = z.object({ upTo: z.number().int().min(0).optional() });

export function messageRoutes(api: Api, context: Context) {
  const { db } = context;

  api.get(
    '/messages/conversations',
    {
      config: { access: 'user' },
      schema: {
        summary: 'My conversations, by their latest message',
        querystring: pageQuery(MESSAGES_PER_PAGE),
        response: answersPage(conversationSchema),
      },
    },
    async (request) => {
      const order = { time: 'me.last_message_at', id: 'me.conversation_id' };
      const page = await newestFirst(inboxOf(db, callerOf(request).id), order, request.query);
      return { ...page, data: page.data.map(conversationOf) };
    },
  );

  api.get(
    '/messages/listing/:listingId',
    {
      config: { access: 'user' },
      schema: {
        summary: 'My messages on a listing: the newest page, oldest first',
        params: z.object({ listingId: idSchema }),
        querystring: pageQuery(MESSAGES_PER_PAGE).extend({ conversationId: idSchema.optional() }),
        response: answersPage(messageSchema),
      },
    },
    (request) => {
      const { conversationId, ...page } = request.query;
      return listingHistory(db, callerOf(request).id, { ...request.params, conversationId }, page);
    },
  );

  api.post(
    '/messages',
    {
      config: { access: 'outbox' },
      schema: {
        summary: 'Send a message',
        body: newMessageSchema,
        response: answers(messageSchema),
      },
    },
    async (request, reply) => {
      const { body } = request;
      const { clientId, retry } = attemptHeaders(request);
      const input = { ...body, clientId: body.clientId ?? clientId, retry: body.retry ?? retry };
      const sent = await sendMessage(context, callerOf(request).id, input);
      return reply.status(201).send({ data: sent.message });
    },
  );

  function markRoute<Body>(
    step: string,
    summary: string,
    bodySchema: z.ZodType<Body>,
    mark: (write: Write, userId: string, id: string, body: Body) => Promise<void>,
  ) {
    const body: z.ZodType = bodySchema.nullish();
    api.post(
      `/messages/conversation/:id/${step}`,
      {
        config: { access: 'outbox' },
        schema: { summary, params: idParams, body, response: answers(conversationSchema) },
      },
      async (request) => {
        const { id } = request.params;
        await writeOnce(context, request, (write, caller) =>
          mark(write, caller.id, id, (request.body ?? {}) as Body),
        );
        const row = inboxOf(db, callerOf(request).id).where('me.conversation_id', '=', id);
        return { data: conversationOf(await row.executeTakeFirstOrThrow()) };
      },
    );
  }

  markRoute('read', 'Mark a conversation read', upToSchema, (write, userId, id, { upTo }) =>
    markRead(write, userId, id, upTo),
  );
  markRoute(
    'delivered',
    'Say that messages have arrived',
    upToSchema,
    (write, userId, id, { upTo }) => markDelivered(write, userId, id, upTo),
  );
  for (const name of ['important', 'archived'] as const) {
    const schema = z.object({ [name]: z.boolean().optional() });
    markRoute(
      name,
      `Set '${name}', or without a body turn it over`,
      schema,
      (write, userId, id, body) => setThreadFlag(write, userId, id, name, body[name]),
    );
  }
}
