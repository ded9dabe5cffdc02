import { useState } from 'react';
import { codeSignInSchema, nameSchema } from '#domain/users/account-input.ts';
import { Form } from '#src/features/forms/form.tsx';
import { useForm } from '#src/features/forms/use-form.ts';
import { Checkbox } from '#src/ui/checkbox.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { CodeForm } from './code-form.tsx';
import { Consent, NameField, PhoneField } from './sign-up-fields.tsx';
import { type Applicant, usePendingCode } from './use-pending-code.ts';

const signInSchema = codeSignInSchema.pick({ phone: true, name: true, remember: true });
const signUpSchema = signInSchema.extend({ name: nameSchema });

/** A number, then the code that was texted to it. Either way in makes an account if there is none. */
export function CodeSignIn({ isSignUp }: { isSignUp?: boolean }) {
  const t = useText();
  const { pending, ask, cancel } = usePendingCode();
  const [typed, setTyped] = useState<Applicant>();
  const form = useForm(isSignUp ? signUpSchema : signInSchema, ask);

  if (pending) {
    const back = () => {
      setTyped(pending);
      cancel();
    };
    return <CodeForm pending={pending} onResend={() => ask(pending)} onBack={back} />;
  }
  return (
    <Form form={form} submitLabel={t('login.code.send')}>
      {isSignUp && <NameField defaultValue={typed?.name} {...form.field('name')} />}
      <PhoneField
        hint={t('login.code.phoneHint')}
        defaultValue={typed?.phone}
        {...form.field('phone')}
      />
      {isSignUp ? (
        <Consent />
      ) : (
        <Checkbox
          label={t('login.remember')}
          name="remember"
          defaultChecked={typed?.remember ?? true}
        />
      )}
    </Form>
  );
}
