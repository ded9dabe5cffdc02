import type { Module } from '#server/platform/module.ts';
import { addAuditEntry } from './audit/audit-log.ts';
import { auditRoutes } from './audit/routes.ts';
import { bannedWordRoutes } from './banned-words/routes.ts';
import { contactMessageOf } from './contact/contact-rows.ts';
import { contactRoutes } from './contact/routes.ts';
import { bannedWordsIn, followText, holdsOf, rememberTexts } from './holds.ts';
import { queueRoutes } from './queue/routes.ts';
import { eraseFromClosedReports } from './reports/report-rows.ts';
import { reportRoutes } from './reports/routes.ts';
import { noteQueueWait } from './stats/queue-waits.ts';
import { siteStatsRoutes } from './stats/routes.ts';
import { userAdminRoutes } from './users/routes.ts';

export const moderation: Module = {
  routes: [
    queueRoutes,
    bannedWordRoutes,
    reportRoutes,
    userAdminRoutes,
    contactRoutes,
    auditRoutes,
    siteStatsRoutes,
  ],
  holdsOf,
  bannedWordsIn,
  onStaffAction: addAuditEntry,

  onNewListings: rememberTexts,
  async onListingChange(write, change) {
    await followText(write, change);
    await noteQueueWait(write, change);
  },

  async exportUser({ db }, userId) {
    const reports = await db
      .selectFrom('reports')
      .select(['subject', 'reason', 'details', 'outcome', 'created_at as createdAt'])
      .where('reporter_id', '=', userId)
      .execute();
    const written = db.selectFrom('contact_messages').selectAll().where('user_id', '=', userId);
    return { reports, contactMessages: (await written.execute()).map(contactMessageOf) };
  },

  async eraseUser({ db }, userId) {
    await eraseFromClosedReports(db, userId);
    await db.deleteFrom('contact_messages').where('user_id', '=', userId).execute();
    await db
      .updateTable('audit_log')
      .set({ subject: '', note: null })
      .where('subject_id', '=', userId)
      .execute();
  },
};
