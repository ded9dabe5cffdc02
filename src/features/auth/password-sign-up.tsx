import type { z } from 'zod';
import {
  emailRegistrationSchema,
  emailSchema,
  givenPhoneSchema,
  nameSchema,
  orEmpty,
  type Registration,
} from '#domain/users/account-input.ts';
import { sync } from '#src/data/sync.ts';
import { useLanguageAtSignIn } from '#src/data/use-account-language.ts';
import { Form } from '#src/features/forms/form.tsx';
import { NewPasswordField } from '#src/features/forms/new-password-field.tsx';
import { useForm } from '#src/features/forms/use-form.ts';
import { TextField } from '#src/ui/text-field.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { toast } from '#src/ui/toast.ts';
import { Consent, NameField, PhoneField } from './sign-up-fields.tsx';

const phoneRegistrationSchema = emailRegistrationSchema
  .pick({ password: true })
  .extend({ name: nameSchema, phone: givenPhoneSchema, email: orEmpty(emailSchema) });

function useRegistration<Schema extends z.ZodType<Registration>>(schema: Schema) {
  const t = useText();
  const settleLanguage = useLanguageAtSignIn();
  return useForm(
    schema,
    async (registration) => {
      const user = await sync.register(registration);
      toast.success(t('signup.done'));
      await settleLanguage(user);
    },
    ({ message }) => toast.error(message || t('signup.failed')),
  );
}

/** For a site that sends no codes. */
export function PhoneSignUp() {
  const t = useText();
  const form = useRegistration(phoneRegistrationSchema);
  return (
    <Form form={form} submitLabel={t('signup.submit')}>
      <NameField {...form.field('name')} />
      <PhoneField hint={t('signup.phoneHint')} {...form.field('phone')} />
      <NewPasswordField label={t('login.password')} {...form.field('password')} />
      <TextField
        label={t('login.email')}
        hint={t('login.onlyEmailRecovers')}
        optional
        type="email"
        autoComplete="email"
        {...form.field('email')}
      />
      <Consent />
    </Form>
  );
}

export function EmailSignUp() {
  const t = useText();
  const form = useRegistration(emailRegistrationSchema);
  return (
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
      <Consent />
    </Form>
  );
}
