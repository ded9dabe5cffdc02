import { Flag, ShieldCheck } from 'lucide-react';
import { useState } from 'react';
import { useMemberAction } from '#src/data/session/use-member-action.ts';
import { ReportDialog } from '#src/features/reports/report-dialog.tsx';
import { Button } from '#src/ui/button.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import styles from './safety-advice.module.css';

export function SafetyAdvice({ listingId }: { listingId: string }) {
  const t = useText();
  const asMember = useMemberAction();
  const [reporting, setReporting] = useState(false);
  return (
    <div className={styles.safety}>
      <h2>
        <ShieldCheck size={20} aria-hidden />
        {t('listing.safety.title')}
      </h2>
      <ul>
        <li>{t('listing.safety.meet')}</li>
        <li>{t('listing.safety.pay')}</li>
        <li>{t('listing.safety.codes')}</li>
      </ul>
      <Button
        variant="ghost"
        size="small"
        icon={Flag}
        className={styles.report}
        onClick={() => asMember(() => setReporting(true))}
      >
        {t('listing.report')}
      </Button>
      {reporting && (
        <ReportDialog subject="listing" subjectId={listingId} onClose={() => setReporting(false)} />
      )}
    </div>
  );
}
