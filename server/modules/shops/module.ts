import type { Module } from '#server/platform/module.ts';
import { sellerRoutes } from './sellers/routes.ts';
import { csvRoutes } from './stock/routes.ts';
import { forgetUploadsJob, importUploadJob } from './stock/run-upload.ts';
import { deleteUpload } from './stock/upload-rows.ts';
import { sendAwayMessage } from './storefront/away-message.ts';
import { storefrontRoutes } from './storefront/routes.ts';

export const shops: Module = {
  routes: [sellerRoutes, storefrontRoutes, csvRoutes],
  jobs: [importUploadJob, forgetUploadsJob],
  onBuyerMessage: sendAwayMessage,
  eraseUser: deleteUpload,
};
