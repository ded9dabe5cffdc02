import type { Write } from './feed/write.ts';
import type { Actor } from './http/caller.ts';
export interface StaffAction {
  action: string;
  subjectId?: string;
  subject: string;
  note?: string;
  /** The report that it answers. */
  reportId?: string;
}

declare module './module.ts' {
  interface Module {
    onStaffAction?(write: Write, actor: Actor | null, action: StaffAction): Promise<void>;
  }
}

/**
 * Staff act in every module, and the audit log belongs to the last, so it hears through a hook.
 * A command has no account, so its actor is null.
 */
export async function recordStaffAction(write: Write, actor: Actor | null, action: StaffAction) {
  for (const module of write.context.modules) await module.onStaffAction?.(write, actor, action);
}
