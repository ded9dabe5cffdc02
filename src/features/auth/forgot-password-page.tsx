import { MailCheck, Smartphone } from 'lucide-react';
import { useState } from 'react';
import { FormattedMessage } from 'react-intl';
import { emailRegistrationSchema } from '#domain/users/account-input.ts';
import { request } from '#src/data/request.ts';
import { Form } from '#src/features/forms/form.tsx';
import { Outcome } from '#src/features/forms/outcome.tsx';
import { useForm } from '#src/features/forms/use-form.ts';
import { Button } from '#src/ui/button.tsx';
import { Notice } from '#src/ui/notice.tsx';
import { Page } from '#src/ui/page.tsx';
import { useSite } from '#src/ui/site.ts';
import { TextField } from '#src/ui/text-field.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import styles from './auth.module.css';
import { AuthLink } from './auth-link.tsx';

const formSchema = emailRegistrationSchema.pick({ email: true });

export default function ForgotPasswordPage() {
  const t = useText();
  const { smsCodes } = useSite();
  const [{ email, sent }, setAsked] = useState({ email: '', sent: false });
  const form = useForm(formSchema, async (body) => {
    await request({ method: 'POST', path: '/auth/forgot-password', body });
    setAsked({ ...body, sent: true });
  });

  return (
    <Page
      title={t('login.recover.title')}
      lead={t('login.recover.lead')}
      heading={sent ? 'own' : 'shown'}
      width="narrow"
    >
      {sent ? (
        <Outcome
          icon={MailCheck}
          title={t('login.recover.sent')}
          action={
            <Button onClick={() => setAsked({ email, sent: false })}>
              {t('login.recover.again')}
            </Button>
          }
        >
          <FormattedMessage
            id="login.recover.sentText"
            values={{ email: <bdi key="email">{email}</bdi> }}
          />
        </Outcome>
      ) : (
        <Form form={form} submitLabel={t('login.recover.submit')}>
          <TextField
            label={t('login.email')}
            type="email"
            autoComplete="username"
            defaultValue={email}
            {...form.field('email')}
          />
        </Form>
      )}
      {smsCodes ? (
        <Notice tone="neutral" icon={Smartphone}>
          <p>{t('login.recover.byCode')}</p>
          <AuthLink to="/login">{t('login.code.send')}</AuthLink>
        </Notice>
      ) : (
        <Notice tone="neutral">{t('login.onlyEmailRecovers')}</Notice>
      )}
      <p className={styles.otherWay}>
        <AuthLink to="/login" way={smsCodes ? 'password' : undefined}>
          {t('login.back')}
        </AuthLink>
      </p>
    </Page>
  );
}
