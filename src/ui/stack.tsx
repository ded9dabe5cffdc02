import type { ComponentProps } from 'react';
import { classNames } from './class-names.ts';
import styles from './stack.module.css';

/** Children one under the other with even gaps: the fields of a form, say. */
export function Stack({ className, ...div }: ComponentProps<'div'>) {
  return <div className={classNames(styles.stack, className)} {...div} />;
}

/** Children side by side, wrapping when they must: a few buttons, say. */
export function Row({ className, ...div }: ComponentProps<'div'>) {
  return <div className={classNames(styles.row, className)} {...div} />;
}
