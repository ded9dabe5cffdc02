import { useState } from 'react';
import {
  emailChangeSchema,
  passwordChangeSchema,
  phoneChangeSchema,
} from '#domain/users/account-input.ts';
import type { User } from '#domain/users/user.ts';
import { request } from '#src/data/request.ts';
import { Form } from '#src/features/forms/form.tsx';
import { NewPasswordField } from '#src/features/forms/new-password-field.tsx';
import { useForm } from '#src/features/forms/use-form.ts';
import { useSite } from '#src/ui/site.ts';
import { TextField } from '#src/ui/text-field.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { toast } from '#src/ui/toast.ts';
import { loginChanges } from './login-changes.ts';
import { OwnerProof, TextedCode } from './owner-proof.tsx';

interface Props {
  user: User;
  onDone(): void;
}

export function EmailForm({ user, onDone }: Props) {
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
        hint={user.email && t('settings.email.newHint')}
        type="email"
        autoComplete="email"
        {...form.field('email')}
      />
      <OwnerProof user={user} password={form.field('password')} code={form.field('code')} />
    </Form>
  );
}

export function PasswordForm({ user, onDone }: Props) {
  const t = useText();
  const form = useForm(passwordChangeSchema, async (body) => {
    await request({ method: 'POST', path: '/users/password', body });
    loginChanges.set(loginChanges.get() + 1);
    onDone();
    toast.success(t('settings.password.changed'));
  });
  return (
    <Form form={form} submitLabel={t('settings.save')}>
      {/* Tells a password manager which entry to update. */}
      <input
        hidden
        readOnly
        autoComplete="username"
        value={user.email || (user.loginPhone ?? '')}
      />
      <OwnerProof user={user} password={form.field('currentPassword')} code={form.field('code')} />
      <NewPasswordField label={t('login.newPassword')} {...form.field('password')} />
    </Form>
  );
}

export function PhoneForm({ user, onDone }: Props) {
  const t = useText();
  const { smsCodes } = useSite();
  const [phone, setPhone] = useState(
    user.loginPhoneProved ? '' : (user.loginPhone ?? user.phone ?? ''),
  );
  const form = useForm(phoneChangeSchema, async (body) => {
    await request({ method: 'POST', path: '/users/phone', body });
    loginChanges.set(loginChanges.get() + 1);
    onDone();
    toast.success(t('settings.phone.changed'));
  });
  return (
    <Form form={form} submitLabel={t('settings.save')}>
      <OwnerProof
        user={user}
        password={form.field('password')}
        code={form.field('code')}
        offersCode={false}
        namesNumber
      />
      <TextField
        label={t(user.loginPhoneProved ? 'settings.phone.new' : 'login.phone')}
        type="tel"
        autoComplete="tel"
        value={phone}
        onChange={({ target }) => setPhone(target.value)}
        {...form.field('phone')}
      />
      {smsCodes && (
        <TextedCode
          label={t('settings.phone.code')}
          sendLabel={t('settings.phone.send')}
          phone={phone}
          isNew
          {...form.field('phoneCode')}
        />
      )}
    </Form>
  );
}
