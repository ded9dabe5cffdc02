import { Undo2 } from 'lucide-react';
import { useState } from 'react';
import type { CsvImport } from '#domain/csv/csv-import.ts';
import { Button } from '#src/ui/button.tsx';
import { ConfirmDialog } from '#src/ui/confirm-dialog.tsx';
import { Notice } from '#src/ui/notice.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import type { ImportActions } from './use-csv-import.ts';

export function UndoButton({ stock, actions }: { stock: CsvImport; actions: ImportActions }) {
  const t = useText();
  const [isAsking, setAsking] = useState(false);
  if (stock.undo !== 'possible') return null;
  return (
    <>
      <Button icon={Undo2} disabled={actions.busy} onClick={() => setAsking(true)}>
        {t('csv.undo')}
      </Button>
      <ConfirmDialog
        open={isAsking}
        title={t('csv.undo.title')}
        confirmLabel={t('csv.undo.confirm')}
        danger
        onClose={() => setAsking(false)}
        onConfirm={() => {
          setAsking(false);
          actions.undo(stock.id);
        }}
      >
        {t('csv.undo.explanation')}
      </ConfirmDialog>
    </>
  );
}

/** What an import did to the ads, or what its undoing did. */
export function ImportSummary({ stock: { undo, counts } }: { stock: CsvImport }) {
  const t = useText();
  if (!counts) return null;
  if (undo === 'running') return <Notice tone="neutral">{t('csv.undo.running')}</Notice>;
  if (undo === 'done') {
    return (
      <Notice tone="success" title={t('csv.undo.done')}>
        {t('csv.undo.restored', { count: counts.restored })}{' '}
        {counts.left > 0 && t('csv.undo.left', { count: counts.left })}
      </Notice>
    );
  }
  const { published, held, withdrawn } = counts;
  return (
    <Notice tone="success" title={t('csv.done')}>
      {t('csv.summary', { published, held, withdrawn })} {held > 0 && t('csv.whyHeld')}
    </Notice>
  );
}
