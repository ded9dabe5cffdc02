import { photoUrl } from '#domain/photos/photo.ts';
import type { Module } from '#server/platform/module.ts';
import { eraseSomePhotosOf, removeFilesJob, sweepPhotosJob } from './photos/remove-photos.ts';
import { photoRoutes, servePhotos } from './photos/routes.ts';
export const media: Module = {
  routes: [photoRoutes],
  siteRoutes: servePhotos,
  jobs: [removeFilesJob, sweepPhotosJob],
  async exportUser({ db, settings }, userId) {
    const photos = await db
      .selectFrom('photos')
      .select('id')
      .where('owner_id', '=', userId)
      .execute();
    return { photos: photos.map(({ id }) => settings.PUBLIC_URL + photoUrl(id)) };
  },
  eraseUser: eraseSomePhotosOf,
};
