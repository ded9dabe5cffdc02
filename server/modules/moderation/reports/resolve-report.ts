import { type AdEvent, applies } from '#domain/listings/ad-life.ts';
import type { SUSPENSION_REASONS } from '#domain/listings/status-reasons.ts';
import type { Resolution } from '#domain/trust/moderation.ts';
import { displayName } from '#domain/users/display-name.ts';
import { removeReview } from '#server/modules/deals/reviews/reviews.ts';
import { isOnlyStaff } from '#server/modules/identity/users/last-admin.ts';
import { getUser } from '#server/modules/identity/users/user-rows.ts';
import { moderate } from '#server/modules/listings/life/moderate.ts';
import { stateOf } from '#server/modules/listings/life/state-columns.ts';
import { findListing } from '#server/modules/listings/listing-rows.ts';
import { lockListing } from '#server/modules/listings/save-listing.ts';
import { notify } from '#server/modules/notifications/notify.ts';
import { takeDownStorefront } from '#server/modules/shops/storefront/edit-shop.ts';
import type { Write } from '#server/platform/feed/write.ts';
import type { Actor } from '#server/platform/http/caller.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { recordStaffAction } from '#server/platform/staff-actions.ts';
import { manageUser } from '../users/manage-user.ts';
import { eraseFromClosedReports, type ReportRow } from './report-rows.ts';

/** What the seller reads when a report takes their ad down. */
const TAKE_DOWN_REASONS: Partial<Record<ReportRow['reason'], string>> = {
  scam: 'scam',
  offensive: 'offensive',
  spam: 'duplicate',
  prohibited: 'prohibited',
};

/** What the accused reads when a report suspends their account. */
function suspensionReason({ reason }: ReportRow): (typeof SUSPENSION_REASONS)[number] {
  return reason === 'wrong_details' || reason === 'other'
    ? 'account_reported'
    : `account_${reason}`;
}

async function getReport({ db }: Write, id: string): Promise<ReportRow> {
  const report = await db.selectFrom('reports').selectAll().where('id', '=', id).executeTakeFirst();
  if (!report) throw new Refusal(404, 'not_found');
  return report;
}

/** A report against a moderator is for a colleague to judge, if they have one. */
async function lockedReport(write: Write, actor: Actor, id: string): Promise<ReportRow> {
  const { subject_id, accused_id } = await getReport(write, id);
  if (accused_id === actor.id && !(await isOnlyStaff(write.db, actor.id))) {
    throw new Refusal(403, 'not_yourself');
  }
  await write.lock(`reports:${subject_id}`);
  // Read again under the lock: another moderator may just have closed it.
  return getReport(write, id);
}

async function audit(write: Write, actor: Actor, action: string, report: ReportRow) {
  const { id, username } = await getUser(write.db, report.accused_id);
  await recordStaffAction(write, actor, {
    action,
    subjectId: id,
    subject: username,
    reportId: report.id,
  });
}

/** The only way for staff into a private thread. It closes with the report, and each look is logged. */
export async function reportedThread(write: Write, actor: Actor, id: string): Promise<string> {
  const report = await getReport(write, id);
  if (report.outcome) throw new Refusal(409, 'report_closed');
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
  const report = await lockedReport(write, actor, id);
  if (report.outcome) throw new Refusal(409, 'report_closed');
  const closed = await write.db
    .updateTable('reports')
    .set({ outcome, resolved_at: write.now })
    .where('subject_id', '=', report.subject_id)
    .where('outcome', 'is', null)
    .returningAll()
    .execute();
  await audit(write, actor, `report_${outcome}`, report);
  if (outcome === 'upheld' && suspend) {
    const reason = suspensionReason(report);
    await manageUser(write, actor, report.accused_id, { suspended: true, reason });
  }
  if (outcome === 'upheld' && remove) await removeSubject(write, actor, report);
  if (outcome === 'dismissed' && report.subject === 'listing') {
    await decideAd(write, actor, report.subject_id, [{ type: 'dismiss_reports' }]);
  }
  for (const each of closed) await tellReporter(write, each, outcome);
  for (const id of new Set([report.accused_id, ...closed.map((each) => each.reporter_id)])) {
    if ((await getUser(write.db, id)).deleted_at) await eraseFromClosedReports(write.db, id);
  }
}

async function tellReporter(write: Write, report: ReportRow, outcome: Resolution['outcome']) {
  const { subject, excerpt, reporter_id, accused_id } = report;
  const sender = displayName(await getUser(write.db, accused_id));
  await notify(write, reporter_id, {
    type: 'report_resolved',
    senderId: accused_id,
    values: { outcome, subject, sender, title: subject === 'listing' ? excerpt : '' },
    link: '/notifications',
  });
}

/** Opens a report again, with those that were closed together with it. No sanction is undone. */
export async function reopenReport(write: Write, actor: Actor, id: string) {
  const report = await lockedReport(write, actor, id);
  if (!report.outcome) return;
  await write.db
    .updateTable('reports')
    .set({ outcome: null, resolved_at: null })
    .where('subject_id', '=', report.subject_id)
    .where('resolved_at', '=', report.resolved_at)
    .execute();
  await audit(write, actor, 'report_reopened', report);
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
  if (report.subject === 'shop') {
    await takeDownStorefront(write, report.accused_id);
    return audit(write, actor, 'shop_taken_down', report);
  }
  if (report.subject !== 'listing') return;
  const reason = TAKE_DOWN_REASONS[report.reason] ?? 'reported';
  await decideAd(write, actor, report.subject_id, [
    { type: 'take_down', reason },
    { type: 'reject', reason },
  ]);
}
