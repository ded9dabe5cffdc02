import { Lock, RotateCw } from 'lucide-react';
import { Button, ButtonLink } from '#src/ui/button.tsx';
import { EmptyState } from '#src/ui/empty-state.tsx';
import { Page } from '#src/ui/page.tsx';
import { useText } from '#src/ui/texts/use-text.ts';

/** Stands in for a page that reads the device's database, where the browser gives it none. */
export function NoStorage() {
  const t = useText();
  const title = t('storage.needed');
  return (
    <Page title={title} heading="own" width="narrow">
      <EmptyState
        icon={Lock}
        title={title}
        level={1}
        action={
          <>
            <Button variant="primary" icon={RotateCw} onClick={() => location.reload()}>
              {t('ui.retry')}
            </Button>
            <ButtonLink href="/browse">{t('ui.errorPage.browse')}</ButtonLink>
          </>
        }
      >
        {t('error.storage_unavailable')}
      </EmptyState>
    </Page>
  );
}
