import { useEffect, useState } from 'react';
import { SECOND_MS } from '#domain/timing.ts';
import { codeSignInSchema } from '#domain/users/account-input.ts';
import { displayName } from '#domain/users/display-name.ts';
import { sync } from '#src/data/sync.ts';
import { useLanguageAtSignIn } from '#src/data/use-account-language.ts';
import { CodeField, SentTo } from '#src/features/forms/code-field.tsx';
import { Form } from '#src/features/forms/form.tsx';
import { TaskButton } from '#src/features/forms/task-button.tsx';
import { useForm } from '#src/features/forms/use-form.ts';
import { Button } from '#src/ui/button.tsx';
import { Notice } from '#src/ui/notice.tsx';
import { Stack } from '#src/ui/stack.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { toast } from '#src/ui/toast.ts';
import styles from './auth.module.css';
import { Consent, NameField } from './sign-up-fields.tsx';
import { forgetPendingCode, type PendingCode } from './use-pending-code.ts';

/** A text can take this long, and a second one costs money. */
const RESEND_AFTER_MS = 30 * SECOND_MS;

const formSchema = codeSignInSchema.pick({ code: true, name: true });

function useSecondsUntil(time: number): number {
  const [, tick] = useState(0);
  const seconds = Math.max(0, Math.ceil((time - Date.now()) / SECOND_MS));
  const isOver = seconds === 0;
  useEffect(() => {
    if (isOver) return;
    const timer = setInterval(() => tick(Date.now()), SECOND_MS);
    return () => clearInterval(timer);
  }, [isOver]);
  return seconds;
}

interface Props {
  pending: PendingCode;
  onResend(): Promise<void>;
  onBack(): void;
}

export function CodeForm({ pending: { sentAt, ...applicant }, onResend, onBack }: Props) {
  const t = useText();
  const settleLanguage = useLanguageAtSignIn();
  const [asksName, setAsksName] = useState(false);
  const seconds = useSecondsUntil(sentAt + RESEND_AFTER_MS);
  const form = useForm(formSchema, async ({ code, name = applicant.name }) => {
    const user = await sync.signInByCode({ ...applicant, code, name }).catch((failure) => {
      if (asksName || failure.code !== 'name_required') throw failure;
      setAsksName(true);
    });
    if (!user) return;
    forgetPendingCode();
    toast.success(t('login.code.welcome', { name: displayName(user) }));
    await settleLanguage(user);
  });
  // `requestSubmit` came only with Safari 16.
  const submit = () => form.props.ref.current?.querySelector<HTMLElement>('[type=submit]')?.click();

  return (
    <Stack>
      <Form form={form} submitLabel={t('login.code.submit')}>
        <CodeField
          label={t('login.code')}
          hint={<SentTo phone={applicant.phone} />}
          sentAt={sentAt}
          onComplete={submit}
          {...form.field('code')}
        />
        {asksName && (
          <>
            <Notice title={t('login.code.nameNeeded')}>{t('login.code.hadAccount')}</Notice>
            <NameField autoFocus {...form.field('name')} />
            <Consent />
          </>
        )}
      </Form>
      <div className={styles.options}>
        <TaskButton variant="ghost" disabled={seconds > 0} task={onResend}>
          {seconds > 0 ? t('login.code.againIn', { seconds }) : t('login.code.again')}
        </TaskButton>
        <Button variant="ghost" size="small" onClick={onBack}>
          {t('login.code.otherNumber')}
        </Button>
      </div>
    </Stack>
  );
}
