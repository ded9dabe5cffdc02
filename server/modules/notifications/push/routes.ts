import { z } from 'zod';
import { PUSH_PATHS } from '#domain/push/subscription.ts';
import { text } from '#domain/validation/fields.ts';
import type { Context } from '#server/platform/context.ts';
import { transact } from '#server/platform/feed/write.ts';
import { type Api, answers, answersDone, DONE } from '#server/platform/http/api.ts';
import { callerOf } from '#server/platform/http/caller.ts';
import { isAllowedEndpoint } from './endpoint-guard.ts';
import { saveSubscription, subscriptionOf, subscriptionsOfUser } from './subscriptions.ts';
import { vapidOf } from './vapid.ts';

const endpointSchema = text({ min: 1, max: 2000 });
const keySchema = text({ min: 1, max: 200 });

const subscribeSchema = z.object({
  subscription: z.object({
    endpoint: endpointSchema,
    keys: z.object({ p256dh: keySchema, auth: keySchema }),
  }),
  /** A repeat of the subscription's own, which is the one used. */
  endpoint: endpointSchema.optional(),
  userAgent: text({ max: 1000 }).default(''),
  /** The browser has Declarative Web Push, and the app reads a push's payload from its alert. */
  declarative: z.boolean().default(false),
});

const subscriptionSchema = z.object({
  endpoint: z.string(),
  keys: z.object({ p256dh: z.string(), auth: z.string() }),
});

export async function pushRoutes(api: Api, context: Context) {
  const { publicKey } = await vapidOf(context);

  api.get(
    PUSH_PATHS.key,
    {
      config: { access: 'public' },
      schema: {
        summary: 'The public VAPID key to subscribe with',
        response: answers(z.object({ publicKey: z.string() })),
      },
    },
    async () => ({ data: { publicKey } }),
  );

  api.get(
    PUSH_PATHS.subscription,
    {
      config: { access: 'user' },
      schema: {
        summary: 'This session’s push subscription, or null',
        response: answers(
          z.object({
            subscription: subscriptionSchema.nullable(),
            publicKey: z.string(),
            declarative: z.boolean(),
          }),
        ),
      },
    },
    async (request) => {
      const { id, sessionId } = callerOf(request);
      const own = subscriptionsOfUser(context.db, id).where('session_id', '=', sessionId);
      const row = await own.executeTakeFirst();
      // An earlier release accepted endpoints that lead nowhere.
      const works = row && isAllowedEndpoint(row.endpoint, context.settings);
      const subscription = works ? subscriptionOf(row) : null;
      return { data: { subscription, publicKey, declarative: row?.declarative === 1 } };
    },
  );

  api.post(
    PUSH_PATHS.subscribe,
    {
      config: { access: 'outbox', rateLimit: { name: 'subscribing', calls: 30, seconds: 600 } },
      schema: {
        summary: 'Send pushes to this device for as long as this session lasts',
        body: subscribeSchema,
        response: answers(z.object({ subscription: subscriptionSchema })),
      },
    },
    async (request, reply) => {
      const { subscription, ...browser } = request.body;
      const row = await transact(context, (write) =>
        saveSubscription(write, callerOf(request).sessionId, subscription, browser),
      );
      return reply.status(201).send({ data: { subscription: subscriptionOf(row) } });
    },
  );

  api.delete(
    PUSH_PATHS.unsubscribe,
    {
      config: { access: 'user' },
      schema: { summary: 'End this session’s push subscription', response: answersDone },
    },
    async (request) => {
      const { sessionId } = callerOf(request);
      await transact(context, ({ db }) =>
        db.deleteFrom('push_subscriptions').where('session_id', '=', sessionId).execute(),
      );
      return DONE;
    },
  );
}
