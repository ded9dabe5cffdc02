import type { FastifyInstance } from 'fastify';
import type { Context } from '#server/platform/context.ts';
import { transact } from '#server/platform/feed/write.ts';
import { DONE } from '#server/platform/http/api.ts';
import { unsubscribe } from './unsubscribe.ts';

export async function unsubscribeRoutes(app: FastifyInstance, context: Context) {
  await app.register(async (scope) => {
    // The body is a form, in either encoding, that says nothing more than the address does.
    scope.addContentTypeParser('*', (_request, _body, done) => done(null));
    scope.post<{ Querystring: { unsubscribe?: unknown } }>('/settings', async ({ query }) => {
      await transact(context, (write) => unsubscribe(write, String(query.unsubscribe)));
      return DONE;
    });
  });
}
