import { sql } from 'kysely';
import { z } from 'zod';
import type { Context } from '../context.ts';
import type { Api } from '../http/api.ts';
import { answers } from '../http/api.ts';

export function healthRoutes(api: Api, { db }: Context) {
  api.get(
    '/health',
    {
      config: { access: 'public' },
      logLevel: 'warn',
      schema: {
        summary: 'Answers 200 once the server and its database are ready',
        response: answers(z.object({ status: z.literal('ok') })),
      },
    },
    async () => {
      await sql`select 1`.execute(db);
      return { data: { status: 'ok' as const } };
    },
  );
}
