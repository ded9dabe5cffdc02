import { newId } from '#domain/ids.ts';
import type { Write } from '#server/platform/feed/write.ts';
import type { Actor } from '#server/platform/http/caller.ts';
import type { StaffAction } from '#server/platform/staff-actions.ts';

export interface AuditRow {
  id: string;
  /** Null for a change that was made from the command line. */
  actor_id: string | null;
  action: string;
  subject_id: string | null;
  /** What the subject was called at the time. */
  subject: string;
  note: string | null;
  report_id: string | null;
  created_at: string;
}

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    audit_log: AuditRow;
  }
}

/** The entries of one action share their time, so each id starts with the entry's place among them. */
async function nextId({ db, now }: Write): Promise<string> {
  const { earlier } = await db
    .selectFrom('audit_log')
    .select(({ fn }) => fn.countAll<number>().as('earlier'))
    .where('created_at', '=', now)
    .executeTakeFirstOrThrow();
  return String(earlier).padStart(3, '0') + newId().slice(3);
}

export async function addAuditEntry(write: Write, actor: Actor | null, entry: StaffAction) {
  await write.db
    .insertInto('audit_log')
    .values({
      id: await nextId(write),
      actor_id: actor?.id ?? null,
      action: entry.action,
      subject_id: entry.subjectId ?? null,
      subject: entry.subject,
      note: entry.note ?? null,
      report_id: entry.reportId ?? null,
      created_at: write.now,
    })
    .execute();
}
