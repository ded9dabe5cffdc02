import { Compass, Lock, RotateCw, Search, Unplug } from 'lucide-react';
import { FormattedMessage } from 'react-intl';
import { useLocation } from 'wouter';
import { Button, ButtonLink } from '#src/ui/button.tsx';
import { EmptyState } from '#src/ui/empty-state.tsx';
import { Page } from '#src/ui/page.tsx';
import { useText } from '#src/ui/texts/use-text.ts';

const KINDS = {
  403: { kind: 'forbidden', icon: Lock },
  404: { kind: 'notFound', icon: Compass },
  500: { kind: 'broken', icon: Unplug },
};

export function ErrorPage({ status = 500 }: { status?: keyof typeof KINDS }) {
  const t = useText();
  const [path] = useLocation();
  const { kind, icon } = KINDS[status];
  const title = t(`ui.errorPage.${kind}.title`);
  return (
    <Page title={title} heading="own" width="narrow" head={{ status, noIndex: true }}>
      <EmptyState
        icon={icon}
        title={title}
        level={1}
        action={
          <>
            {status === 500 ? (
              <Button variant="primary" icon={RotateCw} onClick={() => location.reload()}>
                {t('ui.retry')}
              </Button>
            ) : (
              <ButtonLink variant="primary" icon={Search} href="/browse">
                {t('ui.errorPage.browse')}
              </ButtonLink>
            )}
            <ButtonLink href="/">{t('ui.errorPage.home')}</ButtonLink>
          </>
        }
      >
        <FormattedMessage
          id={`ui.errorPage.${kind}.message`}
          values={{ path: <bdi dir="ltr">{path}</bdi> }}
        />
      </EmptyState>
    </Page>
  );
}
