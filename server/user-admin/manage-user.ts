import type { Role } from '#domain/users/roles.ts';
import { recordStaffAction } from '../audit/audit-log.ts';
import type { Actor } from '../auth/caller.ts';
import { endSessions } from '../auth/sessions.ts';
import { flag } from '../database/tables.ts';
import { lockOwnListings, updateListing } from '../listings/save-listing.ts';
import { Refusal } from '../refusal.ts';
import type { Write } from '../sync/write.ts';
import { keepAnAdmin } from '../users/last-admin.ts';
import { updateUser } from '../users/update-user.ts';
import { findUser, type UserRow } from '../users/user-rows.ts';

/** Only an admin gives roles, or acts on staff. */
export async function manageUser(
  write: Write,
  actor: Actor,
  id: string,
  { role, suspended }: { role?: Role; suspended?: boolean },
): Promise<UserRow> {
  // A login or a new ad must not slip past a suspension.
  await write.lock(`user:${id}`);
  let user = await findUser(write.db, id);
  if (!user) throw new Refusal(404, 'user_not_found');
  if ((role || user.role !== 'user') && actor.role !== 'admin') throw new Refusal(403, 'forbidden');
  const subject = { subjectId: id, subject: user.username };

  if (role && role !== user.role) {
    await keepAnAdmin(write, user);
    user = await updateUser(write, id, { role });
    await recordStaffAction(write, actor, { action: `role_${role}`, ...subject });
  }
  if (suspended !== undefined && suspended !== Boolean(user.suspended_at)) {
    if (suspended) await keepAnAdmin(write, user);
    user = await updateUser(write, id, { suspended_at: suspended ? write.now : null });
    await endSessions(write, id);
    for (const listing of await lockOwnListings(write, id)) {
      await updateListing(write, listing, { hidden: flag(suspended) });
    }
    await recordStaffAction(write, actor, {
      action: suspended ? 'user_suspended' : 'user_restored',
      ...subject,
    });
  }
  return user;
}
