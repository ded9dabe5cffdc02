import { Check, Pause, Play, RefreshCw, Trash2, X } from 'lucide-react';
import { useState } from 'react';
import { BULK_CHANGES, type BulkChange } from '#domain/listings/bulk-change.ts';
import type { MyListing } from '#src/db/queries/my-listings.ts';
import { Button, IconButton } from '#src/ui/button.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { BulkDialog } from './bulk-dialog.tsx';
import styles from './selection-bar.module.css';

const ICONS = { renew: RefreshCw, pause: Pause, resume: Play, sell: Check, delete: Trash2 };

interface Props {
  ads: MyListing[];
  matchCount: number;
  onSelectAll(): void;
  onClear(): void;
}

export function SelectionBar({ ads, matchCount, onSelectAll, onClear }: Props) {
  const t = useText();
  const [change, setChange] = useState<BulkChange>();
  return (
    <section className={styles.bar} aria-label={t('dashboard.selection')}>
      <div className={styles.count}>
        <IconButton icon={X} label={t('dashboard.selection.clear')} onClick={onClear} />
        <strong aria-live="polite">{t('dashboard.selection.count', { count: ads.length })}</strong>
        {ads.length < matchCount && (
          <Button className={styles.all} variant="ghost" size="small" onClick={onSelectAll}>
            {t('dashboard.selection.all', { count: matchCount })}
          </Button>
        )}
      </div>
      <div className={styles.changes}>
        {BULK_CHANGES.map((id) => (
          <Button
            key={id}
            size="small"
            variant={id === 'delete' ? 'danger' : 'secondary'}
            icon={ICONS[id]}
            onClick={() => setChange(id)}
          >
            {t(`dashboard.bulk.${id}`)}
          </Button>
        ))}
      </div>
      {change && (
        <BulkDialog
          change={change}
          ads={ads}
          onDone={onClear}
          onClose={() => setChange(undefined)}
        />
      )}
    </section>
  );
}
