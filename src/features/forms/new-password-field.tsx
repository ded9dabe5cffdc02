import type { ComponentProps } from 'react';
import { PASSWORD_LENGTH } from '#domain/limits.ts';
import { PasswordField } from '#src/ui/password-field.tsx';
import { useText } from '#src/ui/texts/use-text.ts';

export function NewPasswordField(props: ComponentProps<typeof PasswordField>) {
  const t = useText();
  const hint = t('login.passwordHint', PASSWORD_LENGTH);
  return <PasswordField hint={hint} autoComplete="new-password" {...props} />;
}
