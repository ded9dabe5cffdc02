import multipart from '@fastify/multipart';
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { ID_PATTERN, newId } from '#domain/ids.ts';
import { MAX_PHOTO_BYTES } from '#domain/limits.ts';
import { photoSchema } from '#domain/photos/photo-schema.ts';
import { newIdSchema } from '#domain/validation/fields.ts';
import type { Context } from '#server/platform/context.ts';
import type { Api } from '#server/platform/http/api.ts';
import { answers } from '#server/platform/http/api.ts';
import { callerOf } from '#server/platform/http/caller.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { fileStoreOf } from '#server/platform/storage/file-store-of.ts';
import { withUpload } from '#server/platform/storage/with-upload.ts';
import { PHOTO_FILES, PREVIEW_FILE, photoKey } from './photo-files.ts';
import { photoReaderOf } from './read-photo.ts';
import { savePhoto } from './save-photo.ts';

export async function photoRoutes(api: Api, context: Context) {
  await api.register(multipart);
  const readPhoto = photoReaderOf(context);
  api.post(
    '/photos',
    {
      config: { access: 'outbox', rateLimit: { name: 'photos', calls: 120, seconds: 600 } },
      schema: {
        summary: 'Upload a photo as the multipart field `file`',
        description:
          'A device may choose the `id`. Sending that id again answers the first result.',
        consumes: ['multipart/form-data'],
        querystring: z.object({ id: newIdSchema.optional() }),
        response: answers(photoSchema),
      },
    },
    async (request, reply) => {
      const { id = newId() } = request.query;
      const owner = callerOf(request).id;
      const data = await withUpload(request, MAX_PHOTO_BYTES, (path) =>
        savePhoto(context, owner, id, () => readPhoto(path)),
      );
      return reply.status(201).send({ data });
    },
  );
}

export function servePhotos(app: FastifyInstance, { settings }: Context) {
  const store = fileStoreOf(settings);
  app.get<{ Params: { id: string; file: string } }>(
    '/photos/:id/:file',
    { logLevel: 'warn' },
    async (request, reply) => {
      const { id, file } = request.params;
      const bytes =
        ID_PATTERN.test(id) && PHOTO_FILES.includes(file) && (await store.get(photoKey(id, file)));
      if (!bytes) throw new Refusal(404, 'not_found');
      return reply
        .type(file === PREVIEW_FILE ? 'image/jpeg' : 'image/webp')
        .header('cache-control', 'public, max-age=31536000, immutable')
        .send(bytes);
    },
  );
}
