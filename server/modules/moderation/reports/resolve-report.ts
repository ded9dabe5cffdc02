import { type AdEvent, applies } from '#domain/listings/ad-life.ts';
import type { Report, Resolution } from '#domain/trust/moderation.ts';
import { removeReview } from '#server/modules/deals/reviews/reviews.ts';
import { isOnlyStaff } from '#server/modules/identity/users/last-admin.ts';
import { getUser, publicUserOf, usersById } from '#server/modules/identity/users/user-rows.ts';
import { moderate } from '#server/modules/listings/life/moderate.ts';
import { stateOf } from '#server/modules/listings/life/state-columns.ts';
import { findListing } from '#server/modules/listings/listing-rows.ts';
import { lockListing } from '#server/modules/listings/save-listing.ts';
import { notify } from '#server/modules/notifications/notify.ts';
import type { Db } from '#server/platform/database/store.ts';
import type { Write } from '#server/platform/feed/write.ts';
import type { Actor } from '#server/platform/http/caller.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { recordStaffAction } from '#server/platform/staff-actions.ts';
import { manageUser } from '../users/manage-user.ts';
import type { ReportRow } from './file-report.ts';

/** What the seller reads when a report takes their ad down. */
const TAKE_DOWN_REASONS: Partial<Record<ReportRow['reason'], string>> = {
  scam: 'scam',
  offensive: 'offensive',
  spam: 'duplicate',
  prohibited: 'prohibited',
};

export async function reportsOf(db: Db, rows: ReportRow[]): Promise<Report[]> {
  const userById = await usersById(
    db,
    rows.flatMap((row) => [row.reporter_id, row.accused_id]),
  );
  return rows.map(({ id, subject, reason, details, excerpt, outcome, ...row }) => ({
    ...{ id, subject, reason, details, excerpt, outcome },
    subjectId: row.subject_id,
    reporter: publicUserOf(userById(row.reporter_id)),
    accused: publicUserOf(userById(row.accused_id)),
    hasThread: row.conversation_id !== null && outcome === null,
    createdAt: row.created_at,
  }));
}

async function openReport(write: Write, id: string): Promise<ReportRow> {
  const report = await write.db
    .selectFrom('reports')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirst();
  if (!report) throw new Refusal(404, 'not_found');
  if (report.outcome) throw new Refusal(409, 'report_closed');
  return report;
}

async function audit(write: Write, actor: Actor, action: string, report: ReportRow) {
  const { id, username } = await getUser(write.db, report.accused_id);
  await recordStaffAction(write, actor, { action, subjectId: id, subject: username });
}

/** The only way for staff into a private thread. It closes with the report, and each look is logged. */
export async function reportedThread(write: Write, actor: Actor, id: string): Promise<string> {
  const report = await openReport(write, id);
  if (!report.conversation_id) throw new Refusal(404, 'conversation_not_found');
  await audit(write, actor, 'thread_read', report);
  return report.conversation_id;
}

/** Closes every open report on the same subject, and tells each reporter. */
export async function resolveReport(
  write: Write,
  actor: Actor,
  id: string,
  resolution: Resolution,
) {
  const { outcome, remove, suspend } = resolution;
  await write.lock(`reports:${(await openReport(write, id)).subject_id}`);
  // Read again under the lock: another moderator may just have closed it.
  const report = await openReport(write, id);
  if (report.accused_id === actor.id && !(await isOnlyStaff(write.db, actor.id))) {
    throw new Refusal(403, 'not_yourself');
  }
  const closed = await write.db
    .updateTable('reports')
    .set({ outcome, resolved_at: write.now })
    .where('subject_id', '=', report.subject_id)
    .where('outcome', 'is', null)
    .returning('reporter_id')
    .execute();
  await audit(write, actor, `report_${outcome}`, report);
  if (outcome === 'upheld' && suspend)
    await manageUser(write, actor, report.accused_id, { suspended: true });
  if (outcome === 'upheld' && remove) await removeSubject(write, actor, report);
  if (outcome === 'dismissed' && report.subject === 'listing') {
    await decideAd(write, actor, report.subject_id, [{ type: 'dismiss_reports' }]);
  }
  for (const { reporter_id } of closed) {
    await notify(write, reporter_id, {
      type: 'report_resolved',
      values: { outcome },
      link: '/notifications',
    });
  }
}

/** Sends the first of these events that applies to the ad as it now is, if any does. */
async function decideAd(write: Write, actor: Actor, id: string, events: AdEvent[]) {
  await lockListing(write, id);
  const ad = await findListing(write.db, id);
  const event = ad && events.find(({ type }) => applies(type, stateOf(ad)));
  if (event) await moderate(write, actor, ad, event);
}

async function removeSubject(write: Write, actor: Actor, report: ReportRow) {
  if (report.subject === 'review') {
    await removeReview(write, report.subject_id);
    return audit(write, actor, 'review_removed', report);
  }
  if (report.subject !== 'listing') return;
  const reason = TAKE_DOWN_REASONS[report.reason] ?? 'reported';
  await decideAd(write, actor, report.subject_id, [
    { type: 'take_down', reason },
    { type: 'reject', reason },
  ]);
}
