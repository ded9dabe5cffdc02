import { Smartphone, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { FormattedMessage } from 'react-intl';
import { TextField, type TextFieldProps } from '#src/ui/text-field.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import styles from './auth.module.css';

export function NameField(props: Partial<TextFieldProps>) {
  const t = useText();
  return (
    <TextField
      label={t('signup.name')}
      hint={t('signup.nameHint')}
      autoComplete="name"
      start={<UserRound size={18} aria-hidden />}
      {...props}
    />
  );
}

export function PhoneField(props: Partial<TextFieldProps>) {
  const t = useText();
  return (
    <TextField
      label={t('login.phone')}
      type="tel"
      autoComplete="tel"
      start={<Smartphone size={18} aria-hidden />}
      {...props}
    />
  );
}

// In a new tab, so that reading them does not empty the form.
const linkTo = (href: string) => (words: ReactNode) => (
  <a href={href} target="_blank" rel="noopener">
    {words}
  </a>
);

export function Consent() {
  return (
    <p className={styles.consent}>
      <FormattedMessage
        id="signup.consent"
        values={{ terms: linkTo('/terms'), privacy: linkTo('/privacy') }}
      />
    </p>
  );
}
