import { KeyRound, Unlink } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useSearchParams } from 'wouter';
import { emailRegistrationSchema } from '#domain/users/account-input.ts';
import { request } from '#src/data/request.ts';
import { authStore } from '#src/data/session/session.ts';
import { Form } from '#src/features/forms/form.tsx';
import { NewPasswordField } from '#src/features/forms/new-password-field.tsx';
import { Outcome } from '#src/features/forms/outcome.tsx';
import { useForm } from '#src/features/forms/use-form.ts';
import { ButtonLink } from '#src/ui/button.tsx';
import { Page } from '#src/ui/page.tsx';
import { useText } from '#src/ui/texts/use-text.ts';

const formSchema = emailRegistrationSchema.pick({ password: true });

const OUTCOMES = {
  done: { icon: KeyRound, next: '/login?with=password' },
  dead: { icon: Unlink, next: '/forgot-password' },
};

/** Asks at once, so that nobody thinks up a password in vain. Without an answer, the form decides. */
function useIsSpent(token: string | null): boolean {
  const [spent, setSpent] = useState<string>();
  useEffect(() => {
    if (!token) return;
    const call = { method: 'POST', path: '/auth/reset-password/check', body: { token } } as const;
    request<{ valid: boolean }>(call).then(
      ({ data }) => data.valid || setSpent(token),
      console.warn,
    );
  }, [token]);
  return spent === token;
}

export default function ResetPasswordPage() {
  const t = useText();
  const token = useSearchParams()[0].get('token');
  const [done, setDone] = useState(false);
  const form = useForm(formSchema, async ({ password }) => {
    const body = { token, password };
    const call = { method: 'POST', path: '/auth/reset-password', body } as const;
    const { data } = await request<{ userId: string }>(call);
    setDone(true);
    // Unlike a logout, this keeps what is unsent for the next login.
    if (authStore().current?.user.id === data.userId) authStore().end('password-reset');
  });
  const isSpent = useIsSpent(token);
  const isDead = !token || isSpent || form.failure?.status === 400;
  const outcome = done ? 'done' : isDead && 'dead';

  return (
    <Page
      title={t('login.reset.title')}
      lead={t('login.reset.lead')}
      heading={outcome ? 'own' : 'shown'}
      width="narrow"
    >
      {outcome ? (
        <Outcome
          icon={OUTCOMES[outcome].icon}
          title={t(`login.reset.${outcome}.title`)}
          action={
            <ButtonLink variant="primary" href={OUTCOMES[outcome].next} replace>
              {t(`login.reset.${outcome}.action`)}
            </ButtonLink>
          }
        >
          {t(`login.reset.${outcome}.text`)}
        </Outcome>
      ) : (
        <Form form={form} submitLabel={t('login.reset.submit')}>
          <NewPasswordField label={t('login.newPassword')} {...form.field('password')} />
        </Form>
      )}
    </Page>
  );
}
