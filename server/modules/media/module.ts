import { voiceUrl } from '#domain/messages/voice.ts';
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

export const media: Module = {
  routes: [photoRoutes, voiceRoutes],
  siteRoutes: servePhotos,
  jobs: [removeFilesJob, sweepPhotosJob, removeVoiceFileJob, sweepVoicesJob, sweepSomeVoicesJob],
  async exportUser({ db, settings }, userId) {
    const owned = (table: 'photos' | 'voices') =>
      db.selectFrom(table).select('id').where('owner_id', '=', userId).execute();
    return {
      photos: (await owned('photos')).map(({ id }) => settings.PUBLIC_URL + photoUrl(id)),
      voices: (await owned('voices')).map(({ id }) => settings.PUBLIC_URL + voiceUrl(id)),
    };
  },
  async eraseUser(write, userId) {
    return (await eraseSomePhotosOf(write, userId)) ?? eraseSomeVoicesOf(write, userId);
  },
};
