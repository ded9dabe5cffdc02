import { newId } from '#domain/ids.ts';
import type { Write } from '#server/platform/feed/write.ts';
import type { Actor } from '#server/platform/http/caller.ts';
import type { StaffAction } from '#server/platform/staff-actions.ts';

export interface AuditRow {
  id: string;
  actor_id: string;
  action: string;
  subject_id: string | null;
  /** What the subject was called at the time. */
  subject: string;
  note: string | null;
  created_at: string;
}

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    audit_log: AuditRow;
  }
}

export async function addAuditEntry(write: Write, actor: Actor, entry: StaffAction) {
  await write.db
    .insertInto('audit_log')
    .values({
      id: newId(),
      actor_id: actor.id,
      action: entry.action,
      subject_id: entry.subjectId ?? null,
      subject: entry.subject,
      note: entry.note ?? null,
      created_at: write.now,
    })
    .execute();
}
