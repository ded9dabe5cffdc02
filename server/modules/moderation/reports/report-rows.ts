import type { Report } from '#domain/trust/moderation.ts';
import type { NewReport } from '#domain/trust/report.ts';
import { mayManage } from '#domain/trust/suspension.ts';
import { isOnlyStaff } from '#server/modules/identity/users/last-admin.ts';
import { publicUserOf, usersById } from '#server/modules/identity/users/user-rows.ts';
import type { Db } from '#server/platform/database/store.ts';
import type { Actor } from '#server/platform/http/caller.ts';

export interface ReportRow {
  id: string;
  reporter_id: string;
  subject: NewReport['subject'];
  subject_id: string;
  accused_id: string;
  /** What was reported, as it read at the time. */
  excerpt: string;
  /** The private thread that this report opens to moderators. */
  conversation_id: string | null;
  reason: NewReport['reason'];
  details: string;
  outcome: 'upheld' | 'dismissed' | null;
  created_at: string;
  resolved_at: string | null;
}

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    reports: ReportRow;
  }
}

/** As this moderator sees them, with what they may do about each. */
export async function reportsOf(db: Db, rows: ReportRow[], viewer: Actor): Promise<Report[]> {
  const userById = await usersById(
    db,
    rows.flatMap((row) => [row.reporter_id, row.accused_id]),
  );
  const isAlone = await isOnlyStaff(db, viewer.id);
  return rows.map(({ id, subject, reason, details, excerpt, outcome, ...row }) => {
    const accused = userById(row.accused_id);
    return {
      ...{ id, subject, reason, details, excerpt, outcome },
      subjectId: row.subject_id,
      reporter: publicUserOf(userById(row.reporter_id)),
      accused: publicUserOf(accused),
      hasThread: row.conversation_id !== null && outcome === null,
      mayDecide: accused.id !== viewer.id || isAlone,
      maySuspend: mayManage(viewer, accused) && !accused.suspended_at && !accused.deleted_at,
      createdAt: row.created_at,
    };
  });
}

/** An open report is kept whole, so that deleting an account hides nothing from a moderator. */
export async function eraseFromClosedReports(db: Db, userId: string): Promise<void> {
  await db
    .deleteFrom('reports')
    .where('reporter_id', '=', userId)
    .where('outcome', 'is not', null)
    .execute();
  await db
    .updateTable('reports')
    .set({ excerpt: '' })
    .where('accused_id', '=', userId)
    .where('outcome', 'is not', null)
    .execute();
}
