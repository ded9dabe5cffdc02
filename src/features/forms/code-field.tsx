import { type InputEvent, useEffect, useEffectEvent, useRef } from 'react';
import { FormattedMessage } from 'react-intl';
import { smsCodeSchema } from '#domain/users/account-input.ts';
import { TextField, type TextFieldProps } from '#src/ui/text-field.tsx';
import styles from './code-field.module.css';

type Props = TextFieldProps & {
  /** When the latest text was asked for. The browser waits for one from then on. */
  sentAt: number | undefined;
  /** All the digits are there, typed or filled in by the browser. */
  onComplete?(): void;
};

/** WebOTP: Chrome on Android offers the code of a text that names this site. */
async function receiveCode(signal: AbortSignal): Promise<string | undefined> {
  if (!('OTPCredential' in window)) return undefined;
  const options = { otp: { transport: ['sms'] }, signal };
  const credential = await navigator.credentials.get(options);
  return credential && 'code' in credential ? String(credential.code) : undefined;
}

/** The digits of a code that was texted. Safari offers them above the keyboard. */
export function CodeField({ sentAt, onComplete, onInput, ...field }: Props) {
  const input = useRef<HTMLInputElement>(null);

  const fillIn = useEffectEvent((code: string | undefined) => {
    if (!code || !input.current) return;
    input.current.value = code;
    onComplete?.();
  });
  useEffect(() => {
    if (!sentAt) return;
    input.current?.focus();
    const waiting = new AbortController();
    receiveCode(waiting.signal).then(
      fillIn,
      (error) => waiting.signal.aborted || console.warn(error),
    );
    return () => waiting.abort();
  }, [sentAt]);

  function handleInput(event: InputEvent<HTMLInputElement>) {
    onInput?.(event);
    if (smsCodeSchema.safeParse(event.currentTarget.value).success) onComplete?.();
  }

  return (
    <TextField
      ref={input}
      className={styles.code}
      dir="ltr"
      inputMode="numeric"
      autoComplete="one-time-code"
      onInput={handleInput}
      {...field}
    />
  );
}

export function SentTo({ phone }: { phone: string }) {
  const number = (
    <bdi key="phone" dir="ltr">
      {phone}
    </bdi>
  );
  return <FormattedMessage id="login.code.sentTo" values={{ phone: number }} />;
}
