import { newId } from '#domain/ids.ts';
import type { Actor } from '../auth/caller.ts';
import type { Write } from '../sync/write.ts';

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

declare module '../database/tables.ts' {
  interface Tables {
    audit_log: AuditRow;
  }
}

interface StaffAction {
  action: string;
  subjectId?: string;
  subject: string;
  note?: string;
}

export async function recordStaffAction(write: Write, actor: Actor, entry: StaffAction) {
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
