import { MessageSquareText } from 'lucide-react';
import { useState } from 'react';
import { isStaff } from '#domain/users/roles.ts';
import type { User } from '#domain/users/user.ts';
import { request } from '#src/data/request.ts';
import { CodeField, SentTo } from '#src/features/forms/code-field.tsx';
import { TaskButton } from '#src/features/forms/task-button.tsx';
import { Button } from '#src/ui/button.tsx';
import { PasswordField } from '#src/ui/password-field.tsx';
import { useSite } from '#src/ui/site.ts';
import type { TextFieldProps } from '#src/ui/text-field.tsx';
import { useText } from '#src/ui/texts/use-text.ts';

type Wiring = Pick<TextFieldProps, 'name' | 'error' | 'onInput'>;

interface CodeProps extends Wiring {
  label: string;
  sendLabel: string;
  phone: string;
  /** The code proves this number. Otherwise it goes to the account's own, to confirm a change. */
  isNew?: boolean;
}

/** A button that has a code texted, and the field for that code. */
export function TextedCode({ phone, isNew, sendLabel, ...field }: CodeProps) {
  const t = useText();
  const [sentAt, setSentAt] = useState<number>();
  async function send() {
    await request({ method: 'POST', path: '/users/code', body: isNew ? { phone } : {} });
    setSentAt(Date.now());
  }
  return (
    <>
      <TaskButton size="medium" icon={MessageSquareText} task={send}>
        {sentAt ? t('login.code.again') : sendLabel}
      </TaskButton>
      <CodeField sentAt={sentAt} hint={sentAt && <SentTo phone={phone} />} {...field} />
    </>
  );
}

interface Props {
  user: User;
  password: Wiring;
  code: Wiring;
  /** An account that has a password may use a code in its place. */
  offersCode?: boolean;
  /** The form also asks for a code to a new number, so the two must be told apart. */
  namesNumber?: boolean;
}

/** What a change of the account asks for: the current password, or a code to the proved number. */
export function OwnerProof({ user, password, code, offersCode = true, namesNumber }: Props) {
  const t = useText();
  const { smsCodes } = useSite();
  const [choseCode, setChoseCode] = useState(false);

  if (choseCode || user.codeOnly) {
    return (
      <TextedCode
        phone={user.loginPhone ?? ''}
        label={t(namesNumber ? 'settings.phone.currentCode' : 'login.code')}
        sendLabel={t(namesNumber ? 'settings.phone.sendCurrent' : 'login.code.send')}
        {...code}
      />
    );
  }
  return (
    <>
      <PasswordField
        label={t('settings.password.current')}
        autoComplete="current-password"
        {...password}
      />
      {offersCode && smsCodes && user.loginPhoneProved && !isStaff(user.role) && (
        <Button variant="ghost" onClick={() => setChoseCode(true)}>
          {t('settings.code.instead')}
        </Button>
      )}
    </>
  );
}
