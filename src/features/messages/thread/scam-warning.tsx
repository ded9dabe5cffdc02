import { Flag, ShieldAlert } from 'lucide-react';
import { scamSignOf } from '#domain/scams/scam-signs.ts';
import { Button } from '#src/ui/button.tsx';
import { Notice } from '#src/ui/notice.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import styles from './message-row.module.css';

/** Shown to the reader only, under a message that stays as it was written. */
export function ScamWarning({ text, onReport }: { text: string; onReport: () => void }) {
  const t = useText();
  const sign = scamSignOf(text, location.host);
  if (!sign) return null;
  return (
    <Notice
      tone="warning"
      icon={ShieldAlert}
      title={t(`messages.scam.${sign}.title`)}
      className={styles.warning}
      action={
        <Button size="small" icon={Flag} onClick={onReport}>
          {t('messages.report')}
        </Button>
      }
    >
      {t(`messages.scam.${sign}.text`)}
    </Notice>
  );
}
