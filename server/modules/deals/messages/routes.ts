import { z } from 'zod';
import { MESSAGES_PER_PAGE } from '#domain/limits.ts';
import { answeredConversationSchema } from '#domain/messages/conversation.ts';
import { answeredMessageSchema, newMessageSchema } from '#domain/messages/message.ts';
import { idParams, idSchema, pageQuery } from '#domain/validation/fields.ts';
import type { Context } from '#server/platform/context.ts';
import { newestFirst } from '#server/platform/database/paging.ts';
import type { Write } from '#server/platform/feed/write.ts';
import { attemptHeaders, writeOnce } from '#server/platform/feed/write-once.ts';
import { type Api, answers, answersPage } from '#server/platform/http/api.ts';
import { callerOf } from '#server/platform/http/caller.ts';
import { answeredTo } from './answered.ts';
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
        response: answersPage(answeredConversationSchema),
      },
    },
    async (request) => {
      const order = { time: 'me.last_message_at', id: 'me.conversation_id' };
      const page = await newestFirst(inboxOf(db, callerOf(request).id), order, request.query);
      return { ...page, data: page.data.map(conversationOf).map(answeredTo(request).conversation) };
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
        response: answersPage(answeredMessageSchema),
      },
    },
    async (request) => {
      const { conversationId, ...wanted } = request.query;
      const ref = { ...request.params, conversationId };
      const page = await listingHistory(db, callerOf(request).id, ref, wanted);
      return { ...page, data: page.data.map(answeredTo(request).message) };
    },
  );

  api.post(
    '/messages',
    {
      config: { access: 'outbox' },
      schema: {
        summary: 'Send a message',
        body: newMessageSchema,
        response: answers(answeredMessageSchema),
      },
    },
    async (request, reply) => {
      const { body } = request;
      const { clientId, retry } = attemptHeaders(request);
      const input = { ...body, clientId: body.clientId ?? clientId, retry: body.retry ?? retry };
      const sent = await sendMessage(context, callerOf(request).id, input);
      return reply.status(201).send({ data: answeredTo(request).message(sent.message) });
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
        schema: { summary, params: idParams, body, response: answers(answeredConversationSchema) },
      },
      async (request) => {
        const { id } = request.params;
        await writeOnce(context, request, (write, caller) =>
          mark(write, caller.id, id, (request.body ?? {}) as Body),
        );
        const row = inboxOf(db, callerOf(request).id).where('me.conversation_id', '=', id);
        const conversation = conversationOf(await row.executeTakeFirstOrThrow());
        return { data: answeredTo(request).conversation(conversation) };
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
