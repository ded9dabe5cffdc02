import { MESSAGES_PER_PAGE } from '#domain/limits.ts';
import { auditEntrySchema } from '#domain/trust/moderation.ts';
import { pageQuery } from '#domain/validation/fields.ts';
import { publicUserOf, usersById } from '#server/modules/identity/users/user-rows.ts';
import type { Context } from '#server/platform/context.ts';
import { newestFirst } from '#server/platform/database/paging.ts';
import type { Api } from '#server/platform/http/api.ts';
import { answersPage } from '#server/platform/http/api.ts';
import { callerOf } from '#server/platform/http/caller.ts';
import { reportsOf } from '../reports/report-rows.ts';

/** Apps that are already installed draw an actor for every entry. */
const COMMAND_LINE = { id: '', username: 'command line', name: null, avatar: null, deleted: false };

export function auditRoutes(api: Api, { db }: Context) {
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
    async (request) => {
      const page = await newestFirst(
        db.selectFrom('audit_log').selectAll(),
        { time: 'created_at', id: 'id' },
        request.query,
      );
      const userById = await usersById(
        db,
        page.data.flatMap((row) => row.actor_id ?? []),
      );
      // PostgreSQL refuses an empty list.
      const reportIds = ['', ...page.data.flatMap((row) => row.report_id ?? [])];
      const answered = await db
        .selectFrom('reports')
        .selectAll()
        .where('id', 'in', reportIds)
        .execute();
      const reports = await reportsOf(db, answered, callerOf(request));
      const data = page.data.map(({ id, action, subject, note, ...row }) => ({
        ...{ id, action, subject, note },
        actor: row.actor_id ? publicUserOf(userById(row.actor_id)) : COMMAND_LINE,
        fromCommandLine: row.actor_id === null,
        subjectId: row.subject_id,
        report: reports.find((report) => report.id === row.report_id),
        createdAt: row.created_at,
      }));
      return { ...page, data };
    },
  );
}
