import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { STAR_PATH } from '#domain/market/logo-mark.ts';
import styles from './empty-state.module.css';

interface Props {
  icon: LucideIcon;
  title: string;
  /** 1 when it is all that the page has to say. */
  level?: 1 | 2 | 3;
  /** The way forward: a button or two. */
  action?: ReactNode;
  children?: ReactNode;
}

export function EmptyState({ icon: Icon, title, level = 2, action, children }: Props) {
  const Heading = `h${level}` as const;
  return (
    <div className={styles.empty}>
      <div className={styles.motif} aria-hidden>
        <svg viewBox="0 0 48 48" className={styles.star} aria-hidden="true">
          <path d={STAR_PATH} />
        </svg>
        <Icon size={32} className={styles.icon} />
      </div>
      <Heading>{title}</Heading>
      {children && <div className={styles.words}>{children}</div>}
      {action && (
        <div className={styles.action} data-way-forward>
          {action}
        </div>
      )}
    </div>
  );
}
