import type { Feature } from '../feature.ts';
import { csvRoutes } from './routes.ts';
import { forgetUploadsJob, importUploadJob } from './run-upload.ts';
import { deleteUpload } from './upload-rows.ts';

export const feature: Feature = {
  routes: csvRoutes,
  jobs: [importUploadJob, forgetUploadsJob],
  eraseUser: deleteUpload,
};
