import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './badge.module.css';
import { classNames } from './class-names.ts';
import { type Tone, toneClass } from './tone.ts';

const LARGEST_COUNT_SHOWN = 99;

interface Props {
  tone?: Tone;
  icon?: LucideIcon;
  className?: string;
  children: ReactNode;
}

export function Badge({ tone = 'neutral', icon: Icon, className, children }: Props) {
  return (
    <span className={classNames(styles.badge, toneClass(tone), className)}>
      {Icon && <Icon size={14} aria-hidden />}
      {children}
    </span>
  );
}

/** An unread count, gone at zero. `label` is what a screen reader says in place of the number. */
export function CountBadge({ count, label }: { count: number; label?: string }) {
  if (count <= 0) return null;
  return (
    <span className={styles.count}>
      <span dir="ltr" aria-hidden={label ? true : undefined}>
        {count > LARGEST_COUNT_SHOWN ? `${LARGEST_COUNT_SHOWN}+` : count}
      </span>
      {label && <span className="visually-hidden">{label}</span>}
    </span>
  );
}
