import type { ComponentProps, ReactNode } from 'react';
import styles from './field.module.css';
import { Field, type FieldProps, splitFieldProps } from './field.tsx';
import { type TypedTextProps, typedText } from './typed-text.ts';

type Props<Tag extends 'input' | 'textarea'> = FieldProps &
  TypedTextProps &
  Omit<ComponentProps<Tag>, keyof TypedTextProps>;

export type TextFieldProps = Props<'input'> & {
  /** Inside the box, before and after the text: an icon, a unit, a button. */
  start?: ReactNode;
  end?: ReactNode;
};

const LEFT_TO_RIGHT_TYPES = ['email', 'tel', 'url'];

export function TextField({ start, end, ...props }: TextFieldProps) {
  const [field, input] = splitFieldProps(props);
  const dir = LEFT_TO_RIGHT_TYPES.includes(input.type ?? '') ? 'ltr' : undefined;
  return (
    <Field {...field}>
      {(wiring) => (
        <div className={styles.box}>
          {start && <span className={styles.start}>{start}</span>}
          <input
            className={styles.control}
            dir={dir}
            {...wiring}
            {...input}
            {...typedText(input)}
          />
          {end && <span className={styles.end}>{end}</span>}
        </div>
      )}
    </Field>
  );
}

export function TextArea(props: Props<'textarea'>) {
  const [field, textarea] = splitFieldProps(props);
  return (
    <Field {...field}>
      {(wiring) => (
        <div className={styles.box}>
          <textarea
            className={styles.control}
            rows={5}
            {...wiring}
            {...textarea}
            {...typedText(textarea)}
          />
        </div>
      )}
    </Field>
  );
}
