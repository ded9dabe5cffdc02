import type { Feature } from '../feature.ts';
import { askForConfirmation, mailConfirmation } from './confirm-email.ts';
import { mailChangeNotice } from './credentials.ts';
import { linkRoutes } from './link-routes.ts';
import { mailResetLink } from './reset-password.ts';
import { dropExpiredTokens, dropResetTokens } from './reset-tokens.ts';
import { accountRoutes } from './routes.ts';

export const feature: Feature = {
  routes(api, context) {
    linkRoutes(api, context);
    accountRoutes(api, context);
  },
  jobs: [mailConfirmation, mailResetLink, mailChangeNotice, dropExpiredTokens],
  onRegistration: askForConfirmation,
  eraseUser: dropResetTokens,
};
