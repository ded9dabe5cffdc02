import type { Db } from '#server/platform/database/store.ts';
import type { Authentication } from '#server/platform/http/caller.ts';
import type { Module } from '#server/platform/module.ts';
import { mailConfirmation } from './account/confirm-email.ts';
import { mailChangeNotice } from './account/credentials.ts';
import { eraseAccountJob } from './account/personal-data.ts';
import { accountRoutes } from './account/routes.ts';
import { deviceRoutes, devicesOf } from './devices/routes.ts';
import { loginPhoneRoutes } from './phone/routes.ts';
import { dropOldCodes } from './phone/sms-codes.ts';
import { mailResetLink } from './recovery/reset-password.ts';
import { dropExpiredTokens, dropResetTokens } from './recovery/reset-tokens.ts';
import { linkRoutes } from './recovery/routes.ts';
import type { RelationKind } from './relations/relations.ts';
import {
  eraseSomeRelations,
  relationsFrom,
  relationsOf,
  showProfileInRelations,
} from './relations/relations.ts';
import { relationRoutes } from './relations/routes.ts';
import { callerOfDeviceCookie } from './sessions/device-cookie.ts';
import { authRoutes } from './sessions/routes.ts';
import { callerOfAccessToken, endExpiredSessions } from './sessions/sessions.ts';
import { profileRoutes } from './users/routes.ts';
import { getUser, userOf } from './users/user-rows.ts';
export const authentication: Authentication = {
  byToken: callerOfAccessToken,
  byDeviceCookie: callerOfDeviceCookie,
};

const relationLoader = (kind: RelationKind) => async (db: Db, userId: string, ids: string[]) =>
  relationsOf(db, await relationsFrom(db, userId, kind).where('other_id', 'in', ids).execute());

export const identity: Module = {
  routes: [
    authRoutes,
    deviceRoutes,
    linkRoutes,
    accountRoutes,
    loginPhoneRoutes,
    profileRoutes,
    relationRoutes,
  ],
  jobs: [
    endExpiredSessions,
    mailConfirmation,
    mailResetLink,
    mailChangeNotice,
    dropExpiredTokens,
    dropOldCodes,
    eraseAccountJob,
    showProfileInRelations,
  ],
  loaders: {
    profile: async (db, userId) => [userOf(await getUser(db, userId))],
    follow: relationLoader('follow'),
    block: relationLoader('block'),
  },

  onProfileChange: showProfileInRelations.start,

  async exportUser(context, userId) {
    const all = async (kind: RelationKind) =>
      relationsOf(context.db, await relationsFrom(context.db, userId, kind).execute());
    const devices = await devicesOf(context, userId);
    return { devices, follows: await all('follow'), blocks: await all('block') };
  },

  async eraseUser(write, userId) {
    await dropResetTokens(write, userId);
    return eraseSomeRelations(write, userId);
  },
};
