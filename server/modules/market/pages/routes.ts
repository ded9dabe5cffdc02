import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { languageOf } from '#domain/locales.ts';
import { NO_TEXTS, PAGE_IDS, SITE_FILES, SITE_LIMITS } from '#domain/market/site.ts';
import { pageIdSchema, pageTextsSchema, withVersion } from '#domain/market/site-input.ts';
import { text } from '#domain/validation/fields.ts';
import type { Context } from '#server/platform/context.ts';
import { writeOnce } from '#server/platform/feed/write-once.ts';
import { type Api, answers } from '#server/platform/http/api.ts';
import { localeOf } from '#server/platform/http/request-locale.ts';
import { changePart } from '../brand/change-part.ts';
import { readSite } from '../brand/read-site.ts';
import { readPart } from '../brand/site-parts.ts';
import { readPage } from './read-pages.ts';
import { renderMarkdown } from './render-markdown.ts';
import { standardPage } from './standard-pages.ts';

const params = z.object({ id: pageIdSchema });
const textPageSchema = z.object({ html: z.string(), summary: z.string(), dir: z.string() });

export function pageRoutes(api: Api, context: Context) {
  const { db } = context;
  const config = { access: 'admin' } as const;

  api.get(
    '/pages/:id',
    {
      config: { access: 'public' },
      schema: {
        summary: 'A text page as HTML, in the language of the request',
        params,
        response: answers(textPageSchema.extend({ language: z.string() })),
      },
    },
    async (request) => {
      const language = languageOf(localeOf(request));
      const page = await readPage(db, await readSite(context), request.params.id);
      return { data: { ...page[language], language } };
    },
  );

  api.get(
    '/admin/site/pages/:id',
    {
      config,
      schema: {
        summary: 'A text page as Markdown, beside its standard text',
        params,
        response: answers(withVersion(pageTextsSchema).extend({ standard: pageTextsSchema })),
      },
    },
    async ({ params: { id } }) => {
      const { version, value } = await readPart(db, id);
      const standard = standardPage(id, await readSite(context));
      return { data: { version, value: value ?? NO_TEXTS, standard } };
    },
  );

  api.put(
    '/admin/site/pages/:id',
    {
      config,
      schema: {
        summary: 'Change a text page. An empty language shows the standard text',
        params,
        body: withVersion(pageTextsSchema),
        response: answers(z.object({ version: z.string() })),
      },
    },
    async (request) => ({
      data: await writeOnce(context, request, (write, caller) =>
        changePart(write, caller, request.params.id, request.body),
      ),
    }),
  );

  api.post(
    '/admin/site/pages/:id/preview',
    {
      config,
      schema: {
        summary: 'What this Markdown would show, without saving it',
        params,
        body: z.object({ markdown: text({ max: SITE_LIMITS.page }) }),
        response: answers(textPageSchema),
      },
    },
    async ({ params: { id }, body }) => ({
      data: renderMarkdown(id, body.markdown, (await readSite(context)).name),
    }),
  );
}

/** Every page in every language, as one file that the service worker keeps. */
export function servePages(app: FastifyInstance, context: Context) {
  let rendered: { version: string; pages: object } | undefined;
  app.get(SITE_FILES.pages, async (_request, reply) => {
    const site = await readSite(context);
    if (rendered?.version !== site.version) {
      const entries = PAGE_IDS.map(async (id) => [id, await readPage(context.db, site, id)]);
      rendered = { version: site.version, pages: Object.fromEntries(await Promise.all(entries)) };
    }
    return reply.header('cache-control', 'no-cache').send(rendered.pages);
  });
}
