import multipart from '@fastify/multipart';
import { z } from 'zod';
import { ID_PATTERN, newId } from '#domain/ids.ts';
import { MAX_PHOTO_BYTES } from '#domain/limits.ts';
import { photoUrl } from '#domain/photos/photo.ts';
import { photoSchema } from '#domain/photos/photo-schema.ts';
import { newIdSchema } from '#domain/validation/fields.ts';
import { callerOf } from '../auth/caller.ts';
import type { Feature } from '../feature.ts';
import { answers } from '../http/api.ts';
import { Refusal } from '../refusal.ts';
import { fileStoreOf } from '../storage/file-store-of.ts';
import { withUpload } from '../storage/with-upload.ts';
import { decodingBudget } from './decoding-budget.ts';
import { PHOTO_FILES, PREVIEW_FILE, photoKey } from './photo-files.ts';
import { photoReader } from './read-photo.ts';
import { erasePhotosOf, removeFilesJob, sweepPhotosJob } from './remove-photos.ts';
import { savePhoto } from './save-photo.ts';

export const feature: Feature = {
  async routes(api, context) {
    await api.register(multipart);
    const readPhoto = photoReader(decodingBudget(context.settings));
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
  },

  siteRoutes(app, { settings }) {
    const store = fileStoreOf(settings);
    app.get<{ Params: { id: string; file: string } }>(
      '/photos/:id/:file',
      { logLevel: 'warn' },
      async (request, reply) => {
        const { id, file } = request.params;
        const bytes =
          ID_PATTERN.test(id) &&
          PHOTO_FILES.includes(file) &&
          (await store.get(photoKey(id, file)));
        if (!bytes) throw new Refusal(404, 'not_found');
        return reply
          .type(file === PREVIEW_FILE ? 'image/jpeg' : 'image/webp')
          .header('cache-control', 'public, max-age=31536000, immutable')
          .send(bytes);
      },
    );
  },

  jobs: [removeFilesJob, sweepPhotosJob],

  async exportUser({ db, settings }, userId) {
    const photos = await db
      .selectFrom('photos')
      .select('id')
      .where('owner_id', '=', userId)
      .execute();
    return { photos: photos.map(({ id }) => settings.PUBLIC_URL + photoUrl(id)) };
  },

  eraseUser: erasePhotosOf,
};
