import { sql } from 'kysely';
import { z } from 'zod';
import { LISTINGS_PER_PAGE, NOTE_MAX_LENGTH, QUERY_MAX_LENGTH } from '#domain/limits.ts';
import { listingSchema } from '#domain/listings/listing.ts';
import { fold } from '#domain/text/fold.ts';
import { type ManagedUser, managedUserSchema } from '#domain/trust/moderation.ts';
import { ROLES } from '#domain/users/roles.ts';
import { idParams, pageQuery, text } from '#domain/validation/fields.ts';
import { readPhone } from '#server/modules/identity/users/typed-phone.ts';
import {
  getUser,
  publicUserOf,
  type UserRow,
  uniqueKey,
} from '#server/modules/identity/users/user-rows.ts';
import { listingsOf, ownListings } from '#server/modules/listings/listing-rows.ts';
import type { Context } from '#server/platform/context.ts';
import { newestFirst } from '#server/platform/database/paging.ts';
import type { Db } from '#server/platform/database/store.ts';
import { writeOnce } from '#server/platform/feed/write-once.ts';
import type { Api } from '#server/platform/http/api.ts';
import { answers, answersPage } from '#server/platform/http/api.ts';
import { manageUser } from './manage-user.ts';

function managedUserOf(row: UserRow): ManagedUser {
  const { email, role, created_at: createdAt } = row;
  return {
    ...publicUserOf(row),
    email,
    loginPhone: row.login_phone,
    loginPhoneProved: row.login_phone_proved === 1,
    role,
    createdAt,
    pro: row.pro === 1,
    suspended: row.suspended_at !== null,
    suspensionReason: row.suspension_reason ?? null,
  };
}

/** `phone` is `q` as a number, if it reads as one. */
function usersMatching(db: Db, q: string, phone = '') {
  const holding = (key: string) => `%${key.replace(/[!%_]/g, '!$&')}%`;
  return db
    .selectFrom('users')
    .selectAll()
    .where('deleted_at', 'is', null)
    .where(sql<boolean>`(username_key like ${holding(uniqueKey(q))} escape '!'
      or (email <> '' and email_key like ${holding(uniqueKey(q))} escape '!')
      or login_phone = ${phone}
      or coalesce(name_key, lower(name)) like ${holding(fold(q))} escape '!')`);
}

export function userAdminRoutes(api: Api, context: Context) {
  const config = { access: 'moderator' } as const;

  api.get(
    '/admin/users',
    {
      config,
      schema: {
        summary:
          'Accounts whose name, username or email address holds `q`, or that sign in with that number, newest first',
        querystring: pageQuery(LISTINGS_PER_PAGE).extend({
          q: text({ max: QUERY_MAX_LENGTH }).default(''),
        }),
        response: answersPage(managedUserSchema),
      },
    },
    async ({ query }) => {
      const page = await newestFirst(
        usersMatching(context.db, query.q, await readPhone(context.db, query.q)),
        { time: 'created_at', id: 'id' },
        query,
      );
      return { ...page, data: page.data.map(managedUserOf) };
    },
  );

  api.get(
    '/admin/users/:id/listings',
    {
      config,
      schema: {
        summary: 'The ads of an account in any status, newest first, even while it is suspended',
        params: idParams,
        querystring: pageQuery(LISTINGS_PER_PAGE),
        response: answersPage(listingSchema),
      },
    },
    async ({ params, query }) => {
      const ads = ownListings(context.db, params.id);
      const page = await newestFirst(ads, { time: 'created_at', id: 'id' }, query);
      return { ...page, data: await listingsOf(context.db, page.data) };
    },
  );

  api.patch(
    '/admin/users/:id',
    {
      config,
      schema: {
        summary: 'Suspend or restore an account, or give it a role or the Pro mark',
        params: idParams,
        body: z
          .object({
            role: z.enum(ROLES),
            pro: z.boolean(),
            suspended: z.boolean(),
            reason: text({ max: NOTE_MAX_LENGTH }),
          })
          .partial(),
        response: answers(managedUserSchema),
      },
    },
    async (request) => {
      const { params, body } = request;
      await writeOnce(context, request, (write, caller) =>
        manageUser(write, caller, params.id, body),
      );
      return { data: managedUserOf(await getUser(context.db, params.id)) };
    },
  );
}
