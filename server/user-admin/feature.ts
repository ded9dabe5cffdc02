import { sql } from 'kysely';
import { z } from 'zod';
import { LISTINGS_PER_PAGE, QUERY_MAX_LENGTH } from '#domain/limits.ts';
import { type ManagedUser, managedUserSchema } from '#domain/trust/moderation.ts';
import { ROLES } from '#domain/users/roles.ts';
import { idParams, pageQuery, text } from '#domain/validation/fields.ts';
import { newestFirst } from '../database/paging.ts';
import type { Db } from '../database/store.ts';
import type { Feature } from '../feature.ts';
import { answers, answersPage } from '../http/api.ts';
import { writeOnce } from '../sync/write-once.ts';
import { publicUserOf, type UserRow, uniqueKey } from '../users/user-rows.ts';
import { manageUser } from './manage-user.ts';

function managedUserOf(row: UserRow): ManagedUser {
  const { email, role, created_at: createdAt } = row;
  return { ...publicUserOf(row), email, role, createdAt, suspended: row.suspended_at !== null };
}

function usersMatching(db: Db, q: string) {
  const pattern = `%${uniqueKey(q).replace(/[!%_]/g, '!$&')}%`;
  return db
    .selectFrom('users')
    .selectAll()
    .where('deleted_at', 'is', null)
    .where(sql<boolean>`username_key || ' ' || email_key like ${pattern} escape '!'`);
}

export const feature: Feature = {
  routes(api, context) {
    const config = { access: 'moderator' } as const;

    api.get(
      '/admin/users',
      {
        config,
        schema: {
          summary: 'Accounts whose username or email address holds `q`, newest first',
          querystring: pageQuery(LISTINGS_PER_PAGE).extend({
            q: text({ max: QUERY_MAX_LENGTH }).default(''),
          }),
          response: answersPage(managedUserSchema),
        },
      },
      async ({ query }) => {
        const page = await newestFirst(
          usersMatching(context.db, query.q),
          { time: 'created_at', id: 'id' },
          query,
        );
        return { ...page, data: page.data.map(managedUserOf) };
      },
    );

    api.patch(
      '/admin/users/:id',
      {
        config,
        schema: {
          summary: 'Suspend or restore an account, or give it a role',
          params: idParams,
          body: z.object({ role: z.enum(ROLES), suspended: z.boolean() }).partial(),
          response: answers(managedUserSchema),
        },
      },
      (request) =>
        writeOnce(context, request, async (write, caller) => ({
          data: managedUserOf(await manageUser(write, caller, request.params.id, request.body)),
        })),
    );
  },
};
