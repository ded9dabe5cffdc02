import type { ComponentProps } from 'react';
import { EmptyState } from '#src/ui/empty-state.tsx';
import styles from './outcome.module.css';

const takeFocus = (element: HTMLElement | null) => element?.focus();

/** Replaces a page's form once it is settled, and takes the focus that the form had. */
export function Outcome(props: ComponentProps<typeof EmptyState>) {
  return (
    <div ref={takeFocus} tabIndex={-1} className={styles.outcome}>
      <EmptyState level={1} {...props} />
    </div>
  );
}
