import { sql } from 'kysely';
import { z } from 'zod';
import type { Feature } from '../feature.ts';
import { answers } from '../http/api.ts';

const siteSchema = z.object({
  name: z.string(),
  operator: z.string(),
  contactEmail: z.string().nullable(),
  url: z.string(),
});

export const feature: Feature = {
  routes(api, { settings, db }) {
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

    api.get(
      '/site',
      {
        config: { access: 'public' },
        schema: { summary: 'The name of the site and who runs it', response: answers(siteSchema) },
      },
      async () => ({
        data: {
          name: settings.SITE_NAME,
          operator: settings.OPERATOR_NAME ?? settings.SITE_NAME,
          contactEmail: settings.CONTACT_EMAIL ?? null,
          url: settings.PUBLIC_URL,
        },
      }),
    );
  },
};
