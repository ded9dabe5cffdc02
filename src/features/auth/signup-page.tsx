import { useSearchParams } from 'wouter';
import { Page } from '#src/ui/page.tsx';
import { useSite } from '#src/ui/site.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import styles from './auth.module.css';
import { AuthLink } from './auth-link.tsx';
import { CodeSignIn } from './code-sign-in.tsx';
import { EmailSignUp, PhoneSignUp } from './password-sign-up.tsx';
import { WayTabs } from './way-tabs.tsx';

export default function SignupPage() {
  const t = useText();
  const { smsCodes } = useSite();
  const choseEmail = useSearchParams()[0].get('with') === 'email';
  const form = smsCodes ? <CodeSignIn isSignUp /> : <PhoneSignUp />;
  const byPhone = { id: 'phone', label: t('signup.with.phone'), form };
  const byEmail = { id: 'email', label: t('signup.with.email'), form: <EmailSignUp /> };
  return (
    <Page title={t('signup.title')} lead={t('signup.lead')} width="narrow">
      {/* Without texts a number cannot recover an account, so the address comes first. */}
      <WayTabs
        label={t('signup.title')}
        ways={smsCodes ? [byPhone, byEmail] : [byEmail, byPhone]}
      />
      <p className={styles.otherWay}>
        {t('signup.haveAccount')}{' '}
        <AuthLink to="/login" way={choseEmail ? 'password' : undefined}>
          {t('login.title')}
        </AuthLink>
      </p>
    </Page>
  );
}
