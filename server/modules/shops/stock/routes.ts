import multipart from '@fastify/multipart';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import {
  correctionSchema,
  csvImportSchema,
  importedRowSchema,
  rowListSchema,
  startSchema,
} from '#domain/csv/csv-import.ts';
import { fileChoicesSchema } from '#domain/csv/file-choices.ts';
import { MAX_CSV_UPLOAD_BYTES, MAX_PHOTO_ARCHIVE_BYTES } from '#domain/limits.ts';
import { idParams, pageQuery } from '#domain/validation/fields.ts';
import type { Context } from '#server/platform/context.ts';
import { transact } from '#server/platform/feed/write.ts';
import { type Api, answers, answersDone, answersPage, DONE } from '#server/platform/http/api.ts';
import { callerOf } from '#server/platform/http/caller.ts';
import { localeOf } from '#server/platform/http/request-locale.ts';
import { withUpload } from '#server/platform/storage/with-upload.ts';
import { sendCsv } from '../send-csv.ts';
import { describeImport, describeRows } from './import-report.ts';
import { expectImport, type ImportRow, importsOf } from './import-rows.ts';
import { rejectedRows } from './rejected-rows.ts';
import {
  addPhotos,
  appliedImport,
  closeUpload,
  correctUpload,
  currentUpload,
  receiveUpload,
  startUndo,
  startUpload,
} from './upload-steps.ts';

const ROWS_PER_PAGE = 20;

const config = { access: 'user' } as const;
const heavy = (name: string) => ({ ...config, rateLimit: { name, calls: 20, seconds: 3600 } });
const response = answers(csvImportSchema.nullable());
const consumes = ['multipart/form-data'];

export async function csvRoutes(api: Api, context: Context): Promise<void> {
  const { db } = context;
  const answer = async (request: FastifyRequest, stock: ImportRow | undefined) => ({
    data: await describeImport(context, stock, localeOf(request)),
  });
  const ownImport = async (request: FastifyRequest, id: string) =>
    expectImport(await importsOf(db, callerOf(request).id), id);
  await api.register(multipart);

  api.post(
    '/csv/imports',
    {
      config: heavy('csv-import'),
      schema: {
        summary: 'Upload a stock file as the multipart field `file`, and get its preview',
        ...{ consumes, querystring: fileChoicesSchema, response },
      },
    },
    async (request) =>
      answer(
        request,
        await withUpload(request, MAX_CSV_UPLOAD_BYTES, (path) =>
          receiveUpload(context, callerOf(request).id, path, request.query),
        ),
      ),
  );

  api.get(
    '/csv/imports/latest',
    { config, schema: { summary: 'My last upload and its progress, or null', response } },
    async (request) => answer(request, await currentUpload(context, callerOf(request).id)),
  );

  api.get(
    '/csv/imports/applied',
    { config, schema: { summary: 'The last import that changed my ads, or null', response } },
    async (request) => answer(request, await appliedImport(context, callerOf(request).id)),
  );

  api.patch(
    '/csv/imports/:id',
    {
      config,
      schema: {
        summary: 'Correct what each column and each category label means',
        ...{ params: idParams, body: correctionSchema, response },
      },
    },
    async (request) =>
      answer(
        request,
        await transact(context, (write) =>
          correctUpload(write, callerOf(request).id, request.params.id, request.body),
        ),
      ),
  );

  api.post(
    '/csv/imports/:id/photos',
    {
      config: heavy('csv-photos'),
      schema: {
        summary: 'Give an upload a ZIP of photos, as the multipart field `file`',
        ...{ params: idParams, consumes, response },
      },
    },
    async (request) =>
      answer(
        request,
        await withUpload(request, MAX_PHOTO_ARCHIVE_BYTES, (path) =>
          addPhotos(context, callerOf(request).id, request.params.id, path),
        ),
      ),
  );

  api.get(
    '/csv/imports/:id/rows',
    {
      config,
      schema: {
        summary: 'The rows of one kind, with the old and new values of their ads',
        params: idParams,
        querystring: pageQuery(ROWS_PER_PAGE).extend({
          list: rowListSchema,
          cursor: z.coerce.number().int().min(0).max(1e9).optional(),
        }),
        response: answersPage(importedRowSchema),
      },
    },
    async (request) => {
      const { id } = await ownImport(request, request.params.id);
      const { list, limit, cursor } = request.query;
      return describeRows(db, id, { list, limit, after: cursor }, localeOf(request));
    },
  );

  api.post(
    '/csv/imports/:id/start',
    {
      config,
      schema: {
        summary: 'Apply the file, in the background. Each ad and edit is moderated like any other',
        ...{ params: idParams, body: startSchema.nullish(), response },
      },
    },
    async (request) =>
      answer(
        request,
        await startUpload(context, callerOf(request).id, request.params.id, request.body ?? {}),
      ),
  );

  api.post(
    '/csv/imports/:id/undo',
    {
      config,
      schema: { summary: 'Undo my last import, in the background', params: idParams, response },
    },
    async (request) =>
      answer(
        request,
        await transact(context, (write) =>
          startUndo(write, callerOf(request).id, request.params.id),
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
      const stock = await ownImport(request, request.params.id);
      return sendCsv(reply, 'joutia-rejected-rows.csv', rejectedRows(db, stock, localeOf(request)));
    },
  );

  api.delete(
    '/csv/imports/:id',
    {
      config,
      schema: {
        summary: 'Stop and close an upload. What it has done stays',
        ...{ params: idParams, response: answersDone },
      },
    },
    async (request) => {
      await transact(context, (write) =>
        closeUpload(write, callerOf(request).id, request.params.id),
      );
      return DONE;
    },
  );
}
