import { CloudOff, RotateCw } from 'lucide-react';
import type { SyncError } from '#domain/sync/sync-error.ts';
import { Button, ButtonLink } from '#src/ui/button.tsx';
import { EmptyState } from '#src/ui/empty-state.tsx';
import { useText } from '#src/ui/texts/use-text.ts';

/** In place of a page's content, when the device has none of it either. */
export function LoadFailure({ error, reload }: { error: SyncError; reload(): void }) {
  const t = useText();
  return (
    <EmptyState
      icon={CloudOff}
      title={t('ui.errorPage.notLoaded')}
      action={
        // A mangled link would fail again.
        error.status === 400 ? (
          <ButtonLink href="/browse" variant="primary">
            {t('ui.errorPage.browse')}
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
