import { z } from 'zod';
import { emailSchema, orEmpty, profileChangesSchema } from '#domain/users/account-input.ts';
import { userSchema } from '#domain/users/user.ts';
import type { Context } from '#server/platform/context.ts';
import type { Db } from '#server/platform/database/store.ts';
import { writeOnce } from '#server/platform/feed/write-once.ts';
import type { Api } from '#server/platform/http/api.ts';
import { answers } from '#server/platform/http/api.ts';
import { callerOf } from '#server/platform/http/caller.ts';
import { invalidInput } from '#server/platform/refusal.ts';
import { editProfile } from './edit-profile.ts';
import { getUser, uniqueKey, userOf } from './user-rows.ts';

const profileBodySchema = profileChangesSchema.extend({
  email: orEmpty(emailSchema).describe('Only the current one: see POST /users/email'),
  password: z.string().optional().describe('Refused: see POST /users/password'),
});

/** These need the current password. Dropping them silently would look like success. */
async function refuseCredentials(
  db: Db,
  userId: string,
  { email, password }: z.infer<typeof profileBodySchema>,
) {
  const changedBy = (path: string) => ({ code: 'own_call', values: { call: `POST /api${path}` } });
  if (password !== undefined) throw invalidInput({ password: changedBy('/users/password') });
  if (email !== undefined && uniqueKey(email) !== (await getUser(db, userId)).email_key) {
    throw invalidInput({ email: changedBy('/users/email') });
  }
}

export function profileRoutes(api: Api, context: Context) {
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
        body: profileBodySchema,
        response: answers(userSchema),
      },
    },
    async (request) => ({
      data: await writeOnce(context, request, async (write, caller) => {
        await refuseCredentials(write.db, caller.id, request.body);
        return userOf(await editProfile(write, caller.id, request.body));
      }),
    }),
  );
}
