import { photoUrl } from '#domain/photos/photo.ts';
import type { Module } from '#server/platform/module.ts';
import { eraseSomePhotosOf, removeFilesJob, sweepPhotosJob } from './photos/remove-photos.ts';
import { photoRoutes, servePhotos } from './photos/routes.ts';
import {
  eraseSomeVoicesOf,
  removeVoiceFileJob,
  sweepSomeVoicesJob,
  sweepVoicesJob,
} from './voice/remove-voices.ts';
import { voiceRoutes } from './voice/routes.ts';
import { exportedVoices } from './voice/voice-rows.ts';

export const media: Module = {
  routes: [photoRoutes, voiceRoutes],
  siteRoutes: servePhotos,
  jobs: [removeFilesJob, sweepPhotosJob, removeVoiceFileJob, sweepVoicesJob, sweepSomeVoicesJob],
  async exportUser(context, userId) {
    const { db, settings } = context;
    const photos = await db
      .selectFrom('photos')
      .select('id')
      .where('owner_id', '=', userId)
      .execute();
    return {
      photos: photos.map(({ id }) => settings.PUBLIC_URL + photoUrl(id)),
      voices: await exportedVoices(context, userId),
    };
  },
  async eraseUser(write, userId) {
    return (await eraseSomePhotosOf(write, userId)) ?? eraseSomeVoicesOf(write, userId);
  },
};
