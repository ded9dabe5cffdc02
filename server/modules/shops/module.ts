import type { Module } from '#server/platform/module.ts';
import { sellerRoutes } from './sellers/routes.ts';
import { csvRoutes } from './stock/routes.ts';
import { forgetUploadsJob, importUploadJob } from './stock/run-upload.ts';
import { deleteUpload } from './stock/upload-rows.ts';

export const shops: Module = {
  routes: [sellerRoutes, csvRoutes],
  jobs: [importUploadJob, forgetUploadsJob],
  eraseUser: deleteUpload,
};
