import { MESSAGES_PER_PAGE } from '#domain/limits.ts';
import { auditEntrySchema } from '#domain/trust/moderation.ts';
import { pageQuery } from '#domain/validation/fields.ts';
import { newestFirst } from '../database/paging.ts';
import type { Feature } from '../feature.ts';
import { answersPage } from '../http/api.ts';
import { publicUserOf, usersById } from '../users/user-rows.ts';

export const feature: Feature = {
  routes(api, { db }) {
    api.get(
      '/admin/audit',
      {
        config: { access: 'moderator' },
        schema: {
          summary: 'Every staff action, newest first',
          querystring: pageQuery(MESSAGES_PER_PAGE),
          response: answersPage(auditEntrySchema),
        },
      },
      async ({ query }) => {
        const page = await newestFirst(
          db.selectFrom('audit_log').selectAll(),
          { time: 'created_at', id: 'id' },
          query,
        );
        const userById = await usersById(
          db,
          page.data.map((row) => row.actor_id),
        );
        const data = page.data.map(({ id, action, subject, note, ...row }) => ({
          ...{ id, action, subject, note },
          actor: publicUserOf(userById(row.actor_id)),
          subjectId: row.subject_id,
          createdAt: row.created_at,
        }));
        return { ...page, data };
      },
    );
  },

  async eraseUser({ db }, userId) {
    await db
      .updateTable('audit_log')
      .set({ subject: '', note: null })
      .where('subject_id', '=', userId)
      .execute();
  },
};
