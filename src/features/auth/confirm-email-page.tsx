import { CloudOff, MailCheck, Unlink } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useSearchParams } from 'wouter';
import { failureOf } from '#domain/sync/sync-error.ts';
import { request } from '#src/data/request.ts';
import { Outcome } from '#src/features/forms/outcome.tsx';
import { Button, ButtonLink } from '#src/ui/button.tsx';
import { Page } from '#src/ui/page.tsx';
import { Spinner } from '#src/ui/spinner.tsx';
import { useText } from '#src/ui/texts/use-text.ts';

const OUTCOMES = {
  done: { icon: MailCheck, next: '/browse' },
  dead: { icon: Unlink, next: '/settings' },
};

export default function ConfirmEmailPage() {
  const t = useText();
  const code = useSearchParams()[0].get('code');
  const [state, setState] = useState<'asking' | 'failed' | keyof typeof OUTCOMES>('asking');

  useEffect(() => {
    if (state !== 'asking') return;
    request({ method: 'POST', path: '/auth/confirm-email', body: { code } }).then(
      () => setState('done'),
      (error) => setState(failureOf(error).status === 400 ? 'dead' : 'failed'),
    );
  }, [state, code]);

  return (
    <Page
      title={t('login.confirm.title')}
      heading={state === 'asking' ? 'hidden' : 'own'}
      width="narrow"
    >
      {state === 'asking' && <Spinner />}
      {state === 'failed' && (
        <Outcome
          icon={CloudOff}
          title={t('login.confirm.title')}
          action={<Button onClick={() => setState('asking')}>{t('ui.retry')}</Button>}
        >
          {t('ui.loadFailed')}
        </Outcome>
      )}
      {(state === 'done' || state === 'dead') && (
        <Outcome
          icon={OUTCOMES[state].icon}
          title={t(`login.confirm.${state}.title`)}
          action={
            <ButtonLink variant="primary" href={OUTCOMES[state].next} replace>
              {t(`login.confirm.${state}.action`)}
            </ButtonLink>
          }
        >
          {t(`login.confirm.${state}.text`)}
        </Outcome>
      )}
    </Page>
  );
}
