import { ScrollText } from 'lucide-react';
import { FormattedDate } from 'react-intl';
import { wordReason } from '#domain/listings/status-reasons.ts';
import type { AuditEntry } from '#domain/trust/moderation.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import styles from './admin.module.css';
import { AdminListView } from './admin-list-view.tsx';
import { Person } from './person.tsx';
import { ReportSummary } from './report-summary.tsx';
import { useAdminList } from './use-admin-list.ts';

export function AuditTab() {
  const t = useText();
  const list = useAdminList<AuditEntry>('/admin/audit');
  return (
    <AdminListView list={list} icon={ScrollText} empty={t('admin.audit.empty')}>
      {({ actor, fromCommandLine, action, subject, note, report, createdAt }) => (
        <>
          <div className={styles.words}>
            <strong>{t(`admin.action.${action}`)}</strong>
            {report ? (
              <ReportSummary report={report} />
            ) : (
              <p>
                <bdi>{subject || t('ui.deletedUser')}</bdi>
              </p>
            )}
            {note && <bdi className={styles.facts}>{wordReason(note, t)}</bdi>}
          </div>
          <p className={styles.facts}>
            {fromCommandLine ? (
              <span>{t('admin.audit.commandLine')}</span>
            ) : (
              <Person user={actor} />
            )}
            <FormattedDate value={createdAt} dateStyle="medium" timeStyle="short" />
          </p>
        </>
      )}
    </AdminListView>
  );
}
