import { BadgeCheck, KeyRound, Mail } from 'lucide-react';
import { emailChangeSchema, passwordChangeSchema } from '#domain/users/account-input.ts';
import { displayName } from '#domain/users/display-name.ts';
import type { User } from '#domain/users/user.ts';
import { request } from '#src/data/request.ts';
import { Form } from '#src/features/forms/form.tsx';
import { NewPasswordField } from '#src/features/forms/new-password-field.tsx';
import { useForm } from '#src/features/forms/use-form.ts';
import { Avatar } from '#src/ui/avatar.tsx';
import { Badge } from '#src/ui/badge.tsx';
import { ButtonLink } from '#src/ui/button.tsx';
import { Notice } from '#src/ui/notice.tsx';
import { PasswordField } from '#src/ui/password-field.tsx';
import { TextField } from '#src/ui/text-field.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { toast } from '#src/ui/toast.ts';
import { DialogButton } from './dialog-button.tsx';
import { passwordChanges } from './password-changes.ts';
import { SettingRow, SettingRows } from './setting-row.tsx';
import { TaskButton } from './task-button.tsx';

export function AccountSettings({ user }: { user: User }) {
  const t = useText();
  const [mailbox, domain] = user.email.split('@');

  async function sendLinkAgain() {
    await request({ method: 'POST', path: '/users/email/confirmation' });
    toast.success(t('settings.email.sent'));
  }

  return (
    <>
      <SettingRows>
        <SettingRow
          picture={<Avatar user={user} />}
          title={<bdi>{displayName(user)}</bdi>}
          action={
            <ButtonLink href="/profile" size="small" aria-label={t('settings.changeProfile')}>
              {t('settings.change')}
            </ButtonLink>
          }
        />
        <SettingRow
          picture={<Mail size={20} />}
          title={t('login.email')}
          action={
            <DialogButton label={t('settings.change')} title={t('settings.email.change')}>
              {(close) => <EmailForm onDone={close} />}
            </DialogButton>
          }
        >
          <p>
            <bdi>
              {mailbox}
              <wbr />@{domain}
            </bdi>
          </p>
          {user.emailConfirmed && (
            <Badge tone="success" icon={BadgeCheck}>
              {t('settings.email.confirmed')}
            </Badge>
          )}
        </SettingRow>
        <SettingRow
          picture={<KeyRound size={20} />}
          title={t('login.password')}
          action={
            <DialogButton label={t('settings.change')} title={t('settings.password.change')}>
              {(close) => <PasswordForm email={user.email} onDone={close} />}
            </DialogButton>
          }
        />
      </SettingRows>
      {!user.emailConfirmed && (
        <Notice
          tone="warning"
          action={<TaskButton task={sendLinkAgain}>{t('settings.email.resend')}</TaskButton>}
        >
          {t('settings.email.unconfirmed')}
        </Notice>
      )}
    </>
  );
}

function EmailForm({ onDone }: { onDone(): void }) {
  const t = useText();
  const form = useForm(emailChangeSchema, async (body) => {
    const { data } = await request<{ linkSent: boolean }>({
      method: 'POST',
      path: '/users/email',
      body,
    });
    onDone();
    if (data.linkSent) toast.success(t('settings.email.sent'));
    else toast.info(t('settings.email.same'));
  });
  return (
    <Form form={form} submitLabel={t('settings.save')}>
      <TextField
        label={t('settings.email.new')}
        hint={t('settings.email.newHint')}
        type="email"
        autoComplete="email"
        {...form.field('email')}
      />
      <PasswordField
        label={t('settings.password.current')}
        autoComplete="current-password"
        {...form.field('password')}
      />
    </Form>
  );
}

function PasswordForm({ email, onDone }: { email: string; onDone(): void }) {
  const t = useText();
  const form = useForm(passwordChangeSchema, async (body) => {
    await request({ method: 'POST', path: '/users/password', body });
    passwordChanges.set(passwordChanges.get() + 1);
    onDone();
    toast.success(t('settings.password.changed'));
  });
  return (
    <Form form={form} submitLabel={t('settings.save')}>
      {/* Tells a password manager which entry to update. */}
      <input hidden readOnly autoComplete="username" value={email} />
      <PasswordField
        label={t('settings.password.current')}
        autoComplete="current-password"
        {...form.field('currentPassword')}
      />
      <NewPasswordField label={t('login.newPassword')} {...form.field('password')} />
    </Form>
  );
}
