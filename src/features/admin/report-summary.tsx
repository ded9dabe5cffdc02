import { Link } from 'wouter';
import type { Report } from '#domain/trust/moderation.ts';
import { Badge } from '#src/ui/badge.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { TimeAgo } from '#src/ui/time-ago.tsx';
import { UserText } from '#src/ui/user-text.tsx';
import styles from './admin.module.css';
import { Person } from './person.tsx';

export function ReportSummary({ report }: { report: Report }) {
  const t = useText();
  return (
    <div className={styles.words}>
      <Badge tone="danger">{t(`reports.reason.${report.reason}`)}</Badge>
      <strong>
        {t(`admin.subject.${report.subject}`)} <Person user={report.accused} />
      </strong>
      {report.subject !== 'user' && report.excerpt && (
        <blockquote className={styles.quote} dir="auto">
          {report.subject === 'listing' ? (
            <Link href={`/listings/${report.subjectId}`}>{report.excerpt}</Link>
          ) : (
            report.excerpt
          )}
        </blockquote>
      )}
      {report.details && (
        <p className={styles.text} dir="auto">
          <UserText text={report.details} />
        </p>
      )}
      <p className={styles.facts}>
        <span>
          {t('admin.reports.by')} <Person user={report.reporter} />
        </span>
        <TimeAgo date={report.createdAt} />
      </p>
    </div>
  );
}
