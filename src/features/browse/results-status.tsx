import { CloudOff, RotateCw } from 'lucide-react';
import type { SyncError } from '#domain/sync/sync-error.ts';
import { Button, ButtonLink } from '#src/ui/button.tsx';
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

export function LoadFailure({ error, reload }: { error: SyncError; reload(): void }) {
  const t = useText();
  return (
    <EmptyState
      icon={CloudOff}
      title={t('browse.failed')}
      action={
        // A mangled link would fail again.
        error.status === 400 ? (
          <ButtonLink href="/browse" variant="primary">
            {t('browse.seeAll')}
          </ButtonLink>
        ) : (
          <Button variant="primary" icon={RotateCw} onClick={reload}>
            {t('ui.retry')}
          </Button>
        )
      }
    >
      {error.message}
    </EmptyState>
  );
}
