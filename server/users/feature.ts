import { userSchema } from '#domain/users/user.ts';
import { callerOf } from '../auth/caller.ts';
import type { Feature } from '../feature.ts';
import { answers } from '../http/api.ts';
import { getUser, userOf } from './user-rows.ts';

export const feature: Feature = {
  routes(api, { db }) {
    api.get(
      '/users/profile',
      {
        config: { access: 'user' },
        schema: { summary: 'My account', response: answers(userSchema) },
      },
      async (request) => ({ data: userOf(await getUser(db, callerOf(request).id)) }),
    );
  },
  loaders: { profile: async (db, userId) => [userOf(await getUser(db, userId))] },
};
