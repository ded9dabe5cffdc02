import type { ComponentProps, ReactNode } from 'react';
import styles from './checkbox.module.css';
import { classNames } from './class-names.ts';
import { FieldNotes, useFieldWiring } from './field.tsx';

type Props = ComponentProps<'input'> & {
  label: ReactNode;
  hint?: ReactNode;
  error?: string;
  hideLabel?: boolean;
};

function Choice({ label, hint, error, hideLabel, className, id, ...input }: Props) {
  const wiring = useFieldWiring({ id, hint, error });
  return (
    <div className={classNames(styles.choice, className)}>
      <label className={styles.row}>
        <input {...wiring} {...input} />
        <span className={hideLabel ? 'visually-hidden' : styles.label}>{label}</span>
      </label>
      <FieldNotes id={wiring.id} hint={hint} error={error} />
    </div>
  );
}

export function Checkbox(props: Props) {
  return <Choice type="checkbox" {...props} />;
}

export function Radio(props: Props) {
  return <Choice type="radio" {...props} />;
}

/** A setting that takes effect at once. */
export function Switch({ className, ...props }: Props) {
  return (
    <Choice
      type="checkbox"
      role="switch"
      className={classNames(styles.switch, className)}
      {...props}
    />
  );
}
