import type { Module } from '#server/platform/module.ts';
import { keepCurrency } from './credit/keep-currency.ts';
import { eraseCredit, exportCredit } from './credit/personal-credit.ts';
import { ledgerRoutes, walletRoutes } from './credit/routes.ts';
import {
  bankDetailsRoutes,
  transferAdminRoutes,
  transferRoutes,
} from './credit/transfers/routes.ts';
import { voucherRoutes } from './credit/vouchers/routes.ts';
import { endPromotionJob, followListing } from './promotion/promotion-clock.ts';
import { promotionAdminRoutes, promotionRoutes } from './promotion/routes.ts';
import { sellerRoutes } from './sellers/routes.ts';
import { exportRoutes } from './stock/export/routes.ts';
import { removeArchiveJob } from './stock/photos/kept-archive.ts';
import { retryPhotosJob } from './stock/photos/retry-photos.ts';
import { csvRoutes } from './stock/routes.ts';
import { forgetUploadsJob, importUploadJob } from './stock/run-upload.ts';
import { deleteUpload } from './stock/upload-rows.ts';
import { sendAwayMessage } from './storefront/away-message.ts';
import { storefrontRoutes } from './storefront/routes.ts';

export const shops: Module = {
  routes: [
    sellerRoutes,
    storefrontRoutes,
    csvRoutes,
    exportRoutes,
    walletRoutes,
    ledgerRoutes,
    voucherRoutes,
    transferRoutes,
    transferAdminRoutes,
    bankDetailsRoutes,
    promotionRoutes,
    promotionAdminRoutes,
  ],
  jobs: [importUploadJob, forgetUploadsJob, removeArchiveJob, retryPhotosJob, endPromotionJob],
  onBuyerMessage: sendAwayMessage,
  onListingChange: followListing,
  onMarketChange: keepCurrency,
  exportUser: exportCredit,
  async eraseUser(write, userId) {
    await eraseCredit(write, userId);
    return deleteUpload(write, userId);
  },
};
