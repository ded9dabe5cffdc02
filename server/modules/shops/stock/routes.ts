import { Readable } from 'node:stream';
import multipart from '@fastify/multipart';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { csvImportSchema, mappingSchema } from '#domain/csv/csv-import.ts';
import { MAX_CSV_UPLOAD_BYTES } from '#domain/limits.ts';
import { idParams } from '#domain/validation/fields.ts';
import type { Context } from '#server/platform/context.ts';
import { transact } from '#server/platform/feed/write.ts';
import { type Api, answers, answersDone, DONE } from '#server/platform/http/api.ts';
import { callerOf } from '#server/platform/http/caller.ts';
import { localeOf } from '#server/platform/http/request-locale.ts';
import { withUpload } from '#server/platform/storage/with-upload.ts';
import { correctMapping, receiveUpload } from './receive-upload.ts';
import { startUpload } from './run-upload.ts';
import { describeUpload, rejectedRows } from './upload-report.ts';
import {
  deleteUpload,
  expectUpload,
  lockedUpload,
  type UploadRow,
  uploadOf,
} from './upload-rows.ts';

const config = { access: 'user' } as const;
const heavy = (name: string) => ({ ...config, rateLimit: { name, calls: 20, seconds: 3600 } });
const response = answers(csvImportSchema.nullable());

function sendCsv(reply: FastifyReply, name: string, lines: AsyncIterable<string>) {
  return reply
    .type('text/csv; charset=utf-8')
    .header('content-disposition', `attachment; filename="${name}"`)
    .send(Readable.from(lines));
}

export async function csvRoutes(api: Api, context: Context): Promise<void> {
  const { db } = context;
  const answer = async (request: FastifyRequest, upload: UploadRow | undefined) => ({
    data: await describeUpload(db, upload, localeOf(request)),
  });
  await api.register(multipart);

  api.post(
    '/csv/imports',
    {
      config: heavy('csv-import'),
      schema: {
        summary: 'Upload a CSV file as the multipart field `file`, and get its preview',
        consumes: ['multipart/form-data'],
        response,
      },
    },
    async (request) =>
      answer(
        request,
        await withUpload(request, MAX_CSV_UPLOAD_BYTES, (path) =>
          receiveUpload(context, callerOf(request).id, path),
        ),
      ),
  );

  api.get(
    '/csv/imports/latest',
    { config, schema: { summary: 'My last upload and its progress, or null', response } },
    async (request) => answer(request, await uploadOf(db, callerOf(request).id)),
  );

  api.patch(
    '/csv/imports/:id',
    {
      config,
      schema: {
        summary: 'Correct what each column holds',
        params: idParams,
        body: z.object({ mapping: mappingSchema }),
        response,
      },
    },
    async (request) =>
      answer(
        request,
        await transact(context, (write) =>
          correctMapping(write, callerOf(request).id, request.params.id, request.body.mapping),
        ),
      ),
  );

  api.post(
    '/csv/imports/:id/start',
    {
      config,
      schema: {
        summary: 'Make the ads, in the background. Each is moderated like any other',
        params: idParams,
        response,
      },
    },
    async (request) =>
      answer(
        request,
        await transact(context, (write) =>
          startUpload(write, callerOf(request).id, request.params.id),
        ),
      ),
  );

  api.get(
    '/csv/imports/:id/rejected',
    {
      config,
      schema: { summary: 'The rows left out, with their reasons, as CSV', params: idParams },
    },
    async (request, reply) => {
      const upload = expectUpload(await uploadOf(db, callerOf(request).id), request.params.id);
      return sendCsv(
        reply,
        'joutia-rejected-rows.csv',
        rejectedRows(db, upload, localeOf(request)),
      );
    },
  );

  api.delete(
    '/csv/imports/:id',
    {
      config,
      schema: {
        summary: 'Stop and forget an upload. The ads already made stay',
        params: idParams,
        response: answersDone,
      },
    },
    async (request) => {
      const { id } = callerOf(request);
      await transact(context, async (write) => {
        expectUpload(await lockedUpload(write, id), request.params.id);
        await deleteUpload(write, id);
      });
      return DONE;
    },
  );
}
