import { useSearchParams } from 'wouter';
import { z } from 'zod';
import { passwordLoginSchema } from '#domain/users/account-input.ts';
import { sync } from '#src/data/sync.ts';
import { useLanguageAtSignIn } from '#src/data/use-account-language.ts';
import { Form } from '#src/features/forms/form.tsx';
import { useForm } from '#src/features/forms/use-form.ts';
import { Checkbox } from '#src/ui/checkbox.tsx';
import { Notice } from '#src/ui/notice.tsx';
import { Page } from '#src/ui/page.tsx';
import { PasswordField } from '#src/ui/password-field.tsx';
import { useSite } from '#src/ui/site.ts';
import { TextField } from '#src/ui/text-field.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { toast } from '#src/ui/toast.ts';
import styles from './auth.module.css';
import { AuthLink } from './auth-link.tsx';
import { CodeSignIn } from './code-sign-in.tsx';
import { WayTabs } from './way-tabs.tsx';

const formSchema = passwordLoginSchema.extend({ remember: z.boolean() });

function PasswordLogin() {
  const t = useText();
  const settleLanguage = useLanguageAtSignIn();
  const form = useForm(
    formSchema,
    async ({ remember, ...login }) => {
      const user = await sync.login(login, remember);
      toast.success({ id: 'login.done' });
      await settleLanguage(user);
    },
    ({ message }) => toast.error(message || t('login.failed')),
  );

  return (
    <Form form={form} submitLabel={t('login.submit')}>
      <TextField
        label={t('login.emailOrPhone')}
        dir="ltr"
        inputMode="email"
        autoComplete="username"
        autoCapitalize="none"
        spellCheck={false}
        {...form.field('email')}
      />
      <PasswordField
        label={t('login.password')}
        autoComplete="current-password"
        {...form.field('password')}
      />
      <div className={styles.options}>
        <Checkbox label={t('login.remember')} name="remember" defaultChecked />
        <AuthLink to="/forgot-password">{t('login.forgot')}</AuthLink>
      </div>
    </Form>
  );
}

export default function LoginPage() {
  const t = useText();
  const [params] = useSearchParams();
  const { smsCodes } = useSite();
  return (
    <Page title={t('login.title')} lead={t('login.lead')} width="narrow">
      {params.has('suspended') && <Notice tone="warning">{t('session.suspended')}</Notice>}
      {smsCodes ? (
        <WayTabs
          label={t('login.title')}
          ways={[
            { id: 'code', label: t('login.with.code'), form: <CodeSignIn /> },
            { id: 'password', label: t('login.with.password'), form: <PasswordLogin /> },
          ]}
        />
      ) : (
        <PasswordLogin />
      )}
      <p className={styles.otherWay}>
        {t('login.noAccount')} <AuthLink to="/signup">{t('login.signUp')}</AuthLink>
      </p>
    </Page>
  );
}
