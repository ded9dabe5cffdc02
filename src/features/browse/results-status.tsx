import { CloudOff, RotateCw } from 'lucide-react';
import { Button } from '#src/ui/button.tsx';
import { EmptyState } from '#src/ui/empty-state.tsx';
import { Notice } from '#src/ui/notice.tsx';
import { useText } from '#src/ui/texts/use-text.ts';

export function FromDeviceNotice() {
  const t = useText();
  return (
    <Notice tone="neutral" icon={CloudOff}>
      {t('browse.fromDevice')}
    </Notice>
  );
}

export function LoadFailure({ error, reload }: { error: Error; reload(): void }) {
  const t = useText();
  return (
    <EmptyState
      icon={CloudOff}
      title={t('browse.failed')}
      action={
        <Button variant="primary" icon={RotateCw} onClick={reload}>
          {t('ui.retry')}
        </Button>
      }
    >
      {error.message}
    </EmptyState>
  );
}
