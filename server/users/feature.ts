import { profileChangesSchema } from '#domain/users/account-input.ts';
import { userSchema } from '#domain/users/user.ts';
import { callerOf } from '../auth/caller.ts';
import type { Feature } from '../feature.ts';
import { answers } from '../http/api.ts';
import { writeOnce } from '../sync/write-once.ts';
import { editProfile } from './edit-profile.ts';
import { getUser, userOf } from './user-rows.ts';

export const feature: Feature = {
  routes(api, context) {
    api.get(
      '/users/profile',
      {
        config: { access: 'user' },
        schema: { summary: 'My account', response: answers(userSchema) },
      },
      async (request) => ({ data: userOf(await getUser(context.db, callerOf(request).id)) }),
    );

    api.patch(
      '/users/profile',
      {
        config: { access: 'outbox', rateLimit: { name: 'profile', calls: 120, seconds: 60 } },
        schema: {
          summary: 'Change my profile, language or notification choices',
          body: profileChangesSchema,
          response: answers(userSchema),
        },
      },
      async (request) => ({
        data: await writeOnce(context, request, async (write, caller) =>
          userOf(await editProfile(write, caller.id, request.body)),
        ),
      }),
    );
  },
  loaders: { profile: async (db, userId) => [userOf(await getUser(db, userId))] },
};
