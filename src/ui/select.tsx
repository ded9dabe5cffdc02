import { ChevronDown } from 'lucide-react';
import type { ComponentProps } from 'react';
import styles from './field.module.css';
import { Field, type FieldProps, splitFieldProps } from './field.tsx';

export function Select(props: FieldProps & ComponentProps<'select'>) {
  const [field, select] = splitFieldProps(props);
  return (
    <Field {...field}>
      {(wiring) => (
        <div className={styles.box}>
          <select className={styles.control} {...wiring} {...select} />
          <ChevronDown size={18} className={styles.chevron} aria-hidden />
        </div>
      )}
    </Field>
  );
}
