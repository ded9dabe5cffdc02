import { CloudCheck } from 'lucide-react';
import type { OutboxEntry } from '#src/db/rows.ts';
import { Dialog } from '#src/ui/dialog.tsx';
import { EmptyState } from '#src/ui/empty-state.tsx';
import { oneTap } from '#src/ui/one-tap.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { OutboxItem } from './outbox-item.tsx';
import styles from './outbox-sheet.module.css';

interface Props {
  open: boolean;
  entries: OutboxEntry[];
  onClose: () => void;
}

export function OutboxSheet({ open, entries, onClose }: Props) {
  const t = useText();
  return (
    <Dialog open={open} onClose={onClose} title={t('outbox.title')}>
      {entries.length === 0 ? (
        <EmptyState icon={CloudCheck} level={3} title={t('outbox.empty')} />
      ) : (
        <>
          <p className={styles.lead}>{t('outbox.lead')}</p>
          <ul className={styles.list} {...oneTap}>
            {entries.map((entry) => (
              <OutboxItem key={entry.id} entry={entry} onLeave={onClose} />
            ))}
          </ul>
        </>
      )}
    </Dialog>
  );
}
