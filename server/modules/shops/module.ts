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
import { deleteImportJob, eraseSomeImports, forgetOldImportsJob } from './stock/forget-imports.ts';
import { compareUploadJob, importJob } from './stock/import-jobs.ts';
import { forgetOriginOfDeleted } from './stock/origins.ts';
import { removeArchiveJob } from './stock/photos/kept-archive.ts';
import { retryPhotosJob } from './stock/photos/retry-photos.ts';
import { rememberedOf } from './stock/remembered-choices.ts';
import { csvRoutes } from './stock/routes.ts';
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
  jobs: [
    compareUploadJob,
    importJob,
    deleteImportJob,
    forgetOldImportsJob,
    removeArchiveJob,
    retryPhotosJob,
    endPromotionJob,
  ],
  onBuyerMessage: sendAwayMessage,
  async onListingChange(write, change) {
    await followListing(write, change);
    await forgetOriginOfDeleted(write, change);
  },
  onMarketChange: keepCurrency,
  exportUser: async (context, userId) => ({
    ...(await exportCredit(context, userId)),
    importChoices: await rememberedOf(context.db, userId),
  }),
  async eraseUser(write, userId) {
    await eraseCredit(write, userId);
    return eraseSomeImports(write, userId);
  },
};
