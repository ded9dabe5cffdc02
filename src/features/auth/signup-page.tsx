import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { registrationSchema } from '#domain/users/account-input.ts';
import { sync } from '#src/data/sync.ts';
import { useLanguageAtSignIn } from '#src/data/use-account-language.ts';
import { Form } from '#src/features/forms/form.tsx';
import { NewPasswordField } from '#src/features/forms/new-password-field.tsx';
import { useForm } from '#src/features/forms/use-form.ts';
import { Page } from '#src/ui/page.tsx';
import { TextField } from '#src/ui/text-field.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { toast } from '#src/ui/toast.ts';
import styles from './auth.module.css';
import { AuthLink } from './auth-link.tsx';

// In a new tab, so that reading them does not empty the form.
const linkTo = (href: string) => (words: ReactNode) => (
  <a href={href} target="_blank" rel="noopener">
    {words}
  </a>
);

export default function SignupPage() {
  const t = useText();
  const settleLanguage = useLanguageAtSignIn();
  const form = useForm(
    registrationSchema,
    async (registration) => {
      const user = await sync.register(registration);
      toast.success(t('signup.done'));
      await settleLanguage(user);
    },
    ({ message }) => toast.error(message || t('signup.failed')),
  );

  return (
    <Page title={t('signup.title')} lead={t('signup.lead')} width="narrow">
      <Form form={form} submitLabel={t('signup.submit')}>
        <TextField
          label={t('signup.username')}
          hint={t('signup.usernameHint')}
          autoComplete="nickname"
          autoCapitalize="none"
          spellCheck={false}
          {...form.field('username')}
        />
        <TextField
          label={t('login.email')}
          type="email"
          autoComplete="email"
          {...form.field('email')}
        />
        <TextField
          label={t('signup.phone')}
          hint={t('signup.phoneHint')}
          optional
          type="tel"
          autoComplete="tel"
          {...form.field('phone')}
        />
        <NewPasswordField label={t('login.password')} {...form.field('password')} />
        <p className={styles.consent}>
          <FormattedMessage
            id="signup.consent"
            values={{ terms: linkTo('/terms'), privacy: linkTo('/privacy') }}
          />
        </p>
      </Form>
      <p className={styles.otherWay}>
        {t('signup.haveAccount')} <AuthLink to="/login">{t('login.title')}</AuthLink>
      </p>
    </Page>
  );
}
