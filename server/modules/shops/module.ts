import type { Module } from '#server/platform/module.ts';
import { csvRoutes } from './csv/routes.ts';
import { forgetUploadsJob, importUploadJob } from './csv/run-upload.ts';
import { deleteUpload } from './csv/upload-rows.ts';
import { sellerRoutes } from './sellers/routes.ts';

export const shops: Module = {
  routes: [sellerRoutes, csvRoutes],
  jobs: [importUploadJob, forgetUploadsJob],
  eraseUser: deleteUpload,
};
