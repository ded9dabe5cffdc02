import { isStaff, type Role } from '#domain/users/roles.ts';
import { endSessions } from '#server/modules/identity/sessions/sessions.ts';
import { keepAnAdmin } from '#server/modules/identity/users/last-admin.ts';
import { updateUser } from '#server/modules/identity/users/update-user.ts';
import { findUser } from '#server/modules/identity/users/user-rows.ts';
import { flag } from '#server/platform/database/tables.ts';
import type { Write } from '#server/platform/feed/write.ts';
import type { Actor } from '#server/platform/http/caller.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { recordStaffAction } from '#server/platform/staff-actions.ts';

interface Decision {
  role?: Role;
  pro?: boolean;
  suspended?: boolean;
  reason?: string;
}

/** Only an admin gives roles, or acts on staff. */
export async function manageUser(
  write: Write,
  actor: Actor,
  id: string,
  { role, pro, suspended, reason }: Decision,
): Promise<void> {
  // A login or a new ad must not slip past a suspension.
  await write.lock(`user:${id}`);
  let user = await findUser(write.db, id);
  if (!user) throw new Refusal(404, 'user_not_found');
  if ((role || user.role !== 'user') && actor.role !== 'admin') throw new Refusal(403, 'forbidden');
  const subject = { subjectId: id, subject: user.username };

  if (role && role !== user.role) {
    await keepAnAdmin(write, user);
    if (isStaff(role) && !user.password_hash) throw new Refusal(409, 'staff_need_password');
    // A session that a code began must not become a staff session.
    if (!isStaff(user.role) && user.login_phone) await endSessions(write, id);
    user = await updateUser(write, id, { role });
    await recordStaffAction(write, actor, { action: `role_${role}`, ...subject });
  }
  if (pro !== undefined && flag(pro) !== user.pro) {
    await updateUser(write, id, { pro: flag(pro) });
    await recordStaffAction(write, actor, {
      action: pro ? 'pro_granted' : 'pro_removed',
      ...subject,
    });
  }
  if (suspended !== undefined && suspended !== Boolean(user.suspended_at)) {
    if (suspended) await keepAnAdmin(write, user);
    const note = (suspended && reason) || undefined;
    await updateUser(write, id, {
      suspended_at: suspended ? write.now : null,
      suspension_reason: note ?? null,
    });
    await endSessions(write, id);
    await recordStaffAction(write, actor, {
      action: suspended ? 'user_suspended' : 'user_restored',
      ...subject,
      note,
    });
  }
}
