import { readFile } from 'node:fs/promises';
import multipart from '@fastify/multipart';
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { writtenText } from '#domain/market/site.ts';
import {
  announcementSchema,
  brandSchema,
  CHECKLIST_STEPS,
  checklistSchema,
  withVersion,
} from '#domain/market/site-input.ts';
import { text } from '#domain/validation/fields.ts';
import type { Context } from '#server/platform/context.ts';
import { writeOnce } from '#server/platform/feed/write-once.ts';
import { type Api, answers, answersDone, DONE } from '#server/platform/http/api.ts';
import { withUpload } from '#server/platform/storage/with-upload.ts';
import { changePart } from './change-part.ts';
import { acceptStep, readChecklist } from './checklist.ts';
import { drawIcon, ICON_FILES } from './draw-icons.ts';
import { lightAccent } from './letterhead.ts';
import { MAX_LOGO_BYTES, readLogo } from './read-logo.ts';
import { BLANK_BRAND, readSite } from './read-site.ts';
import { readPart } from './site-parts.ts';

const config = { access: 'admin' } as const;
const versionSchema = z.object({ version: z.string() });
const basedOnSchema = z.object({ version: text({ max: 100 }).default('') });

const siteSchema = z.object({
  version: z.string(),
  name: z.string(),
  operator: z.string(),
  contactEmail: z.string().nullable(),
  url: z.string(),
  tagline: z.record(z.string(), z.string()),
  hasLogo: z.boolean(),
  hasPromotion: z.boolean(),
  smsCodes: z.boolean(),
  colours: z.record(z.string(), z.string()),
  announcement: announcementSchema.extend({ id: z.string() }).nullable(),
});

export function brandRoutes(api: Api, context: Context) {
  api.get(
    '/site',
    {
      config: { access: 'public' },
      schema: {
        summary: 'The name and look of the site, who runs it, and what it announces',
        response: answers(siteSchema),
      },
    },
    async () => ({ data: { ...(await readSite(context)), url: context.settings.PUBLIC_URL } }),
  );

  api.get(
    '/admin/site/brand',
    {
      config,
      schema: { summary: 'The brand as it was saved', response: answers(withVersion(brandSchema)) },
    },
    async () => {
      const { version, value } = await readPart(context.db, 'brand');
      return { data: { version, value: value ?? BLANK_BRAND } };
    },
  );

  api.put(
    '/admin/site/brand',
    {
      config,
      schema: {
        summary: 'Change the brand',
        body: withVersion(brandSchema),
        response: answers(versionSchema),
      },
    },
    async (request) => ({
      data: await writeOnce(context, request, (write, caller) =>
        changePart(write, caller, 'brand', request.body),
      ),
    }),
  );
}

export async function logoRoutes(api: Api, context: Context) {
  await api.register(multipart);

  api.get(
    '/admin/site/logo',
    {
      config,
      schema: {
        summary: 'The version of the logo, empty if there is none',
        response: answers(versionSchema),
      },
    },
    async () => ({ data: { version: (await readPart(context.db, 'logo')).version } }),
  );

  api.post(
    '/admin/site/logo',
    {
      config,
      schema: {
        summary: 'Replace the logo with the multipart field `file`',
        consumes: ['multipart/form-data'],
        querystring: basedOnSchema,
        response: answers(versionSchema),
      },
    },
    async (request) => {
      const value = await readLogo(
        await withUpload(request, MAX_LOGO_BYTES, (path) => readFile(path)),
      );
      const data = await writeOnce(context, request, (write, caller) =>
        changePart(write, caller, 'logo', { ...request.query, value }),
      );
      return { data };
    },
  );

  api.delete(
    '/admin/site/logo',
    {
      config,
      schema: {
        summary: 'Go back to the built-in logo',
        querystring: basedOnSchema,
        response: answers(versionSchema),
      },
    },
    async (request) => ({
      data: await writeOnce(context, request, (write, caller) =>
        changePart(write, caller, 'logo', { ...request.query, value: null }),
      ),
    }),
  );
}

export function announcementRoutes(api: Api, context: Context) {
  const schema = withVersion(announcementSchema.nullable());

  api.get(
    '/admin/site/announcement',
    {
      config,
      schema: { summary: 'The announcement, even if it has ended', response: answers(schema) },
    },
    async () => ({ data: await readPart(context.db, 'announcement') }),
  );

  api.put(
    '/admin/site/announcement',
    {
      config,
      schema: {
        summary: 'Change the announcement, or remove it with null',
        body: schema,
        response: answers(versionSchema),
      },
    },
    async (request) => {
      const { value } = request.body;
      const note = value ? writtenText(value.texts, 'en') : undefined;
      const data = await writeOnce(context, request, (write, caller) =>
        changePart(write, caller, 'announcement', request.body, note),
      );
      return { data };
    },
  );
}

export function checklistRoutes(api: Api, context: Context) {
  api.get(
    '/admin/site/checklist',
    {
      config,
      schema: { summary: 'What a new site has yet to set up', response: answers(checklistSchema) },
    },
    async () => ({ data: await readChecklist(context) }),
  );

  api.put(
    '/admin/site/checklist/:id',
    {
      config,
      schema: {
        summary: 'Accept a step of the checklist as it stands, or open it again',
        params: z.object({ id: z.enum(CHECKLIST_STEPS) }),
        body: z.object({ accepted: z.boolean() }),
        response: answersDone,
      },
    },
    (request) =>
      writeOnce(context, request, async (write, caller) => {
        await acceptStep(write, caller, request.params.id, request.body.accepted);
        return DONE;
      }),
  );
}

/** Each icon is drawn when it is first asked for, and kept until the site changes. */
export function serveIcons(app: FastifyInstance, context: Context) {
  for (const file of ICON_FILES) {
    let drawn: { version: string; bytes: Promise<Buffer> } | undefined;
    app.get<{ Querystring: { v?: string } }>(`/icons/${file}`, async (request, reply) => {
      const site = await readSite(context);
      if (drawn?.version !== site.version) {
        const logo = (await readPart(context.db, 'logo')).value;
        drawn = {
          version: site.version,
          bytes: drawIcon(file, { accent: lightAccent(site), logo }),
        };
      }
      const isCurrent = request.query.v === site.version;
      return reply
        .header('cache-control', isCurrent ? 'public, max-age=604800' : 'no-cache')
        .type(file.endsWith('.svg') ? 'image/svg+xml' : 'image/png')
        .send(await drawn.bytes);
    });
  }
}
