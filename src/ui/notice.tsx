import { CircleAlert, CircleCheck, Info, type LucideIcon, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { classNames } from './class-names.ts';
import styles from './notice.module.css';
import { toneClass } from './tone.ts';

const ICONS = {
  neutral: Info,
  info: Info,
  success: CircleCheck,
  warning: TriangleAlert,
  danger: CircleAlert,
};

interface Props {
  tone?: keyof typeof ICONS;
  icon?: LucideIcon;
  title?: string;
  action?: ReactNode;
  className?: string;
  children?: ReactNode;
}

/** A message that stays in the page. A `danger` one is announced at once. */
export function Notice({ tone = 'info', icon, title, action, className, children }: Props) {
  const Icon = icon ?? ICONS[tone];
  return (
    <div
      role={tone === 'danger' ? 'alert' : 'status'}
      className={classNames(styles.notice, toneClass(tone), className)}
    >
      <div className={styles.message}>
        <Icon size={20} aria-hidden />
        <div className={styles.words}>
          {title && <strong>{title}</strong>}
          {children}
        </div>
      </div>
      {action}
    </div>
  );
}
