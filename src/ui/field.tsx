import { CircleAlert } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { classNames } from './class-names.ts';
import styles from './field.module.css';
import { useText } from './texts/use-text.ts';

export interface FieldProps {
  label: string;
  hint?: ReactNode;
  error?: string;
  /** Says "optional" beside the label. */
  optional?: boolean;
  /** Only where the surroundings already say what it is, as in a search bar. */
  hideLabel?: boolean;
  className?: string;
}

/** The attributes that tie a control to its label, hint and error. */
export function useFieldWiring({ id, hint, error }: Partial<FieldProps> & { id?: string }) {
  const ownId = useId();
  const controlId = id ?? ownId;
  return {
    id: controlId,
    'aria-invalid': error ? true : undefined,
    'aria-describedby': hint || error ? `${controlId}-notes` : undefined,
  };
}

export function FieldNotes({ id, hint, error }: Partial<FieldProps> & { id: string }) {
  if (!hint && !error) return null;
  return (
    <div id={`${id}-notes`} className={styles.notes}>
      {error && (
        <p role="alert" className={styles.error}>
          <CircleAlert size={16} aria-hidden />
          {error}
        </p>
      )}
      {hint && <div>{hint}</div>}
    </div>
  );
}

type Props = FieldProps & {
  id?: string;
  children: (wiring: ReturnType<typeof useFieldWiring>) => ReactNode;
};

/** A label, hint and error around any control, which spreads the wiring it is given. */
export function Field({ label, hint, error, optional, hideLabel, className, id, children }: Props) {
  const t = useText();
  const wiring = useFieldWiring({ id, hint, error });
  return (
    <div className={classNames(styles.field, className)}>
      <div className={hideLabel ? 'visually-hidden' : styles.caption}>
        <label htmlFor={wiring.id}>{label}</label>
        {optional && <span className={styles.optional}>{t('ui.optional')}</span>}
      </div>
      {children(wiring)}
      <FieldNotes id={wiring.id} hint={hint} error={error} />
    </div>
  );
}

/** Splits a control's props into those of its Field and its own. */
export function splitFieldProps<P extends FieldProps & { id?: string }>(props: P) {
  const { label, hint, error, optional, hideLabel, className, id, ...control } = props;
  return [{ label, hint, error, optional, hideLabel, className, id }, control] as const;
}
