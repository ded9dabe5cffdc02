import { type LucideIcon, X } from 'lucide-react';
import type { ComponentProps } from 'react';
import { Link } from 'wouter';
import styles from './chip.module.css';
import { classNames } from './class-names.ts';

interface Look {
  icon?: LucideIcon;
  selected?: boolean;
  /** Shows a cross: pressing the chip takes it away. */
  removable?: boolean;
}

function content({ icon: Icon, removable, children }: Look & ComponentProps<'span'>) {
  return (
    <>
      {Icon && <Icon size={18} aria-hidden />}
      {children}
      {removable && <X size={16} aria-hidden />}
    </>
  );
}

export function Chip(props: Look & ComponentProps<'button'>) {
  const { icon, selected, removable, className, children, ...button } = props;
  return (
    <button
      type="button"
      aria-pressed={selected}
      className={classNames(styles.chip, (selected || removable) && styles.selected, className)}
      {...button}
    >
      {content({ icon, removable, children })}
    </button>
  );
}

export function ChipLink(props: Look & ComponentProps<'a'> & { href: string; replace?: boolean }) {
  const { icon, selected, removable, className, children, ...link } = props;
  return (
    <Link
      aria-current={selected || undefined}
      className={classNames(styles.chip, (selected || removable) && styles.selected, className)}
      {...link}
    >
      {content({ icon, removable, children })}
    </Link>
  );
}

/** One line that scrolls sideways, or several with `wrap`. */
export function ChipRow({ wrap, className, ...div }: ComponentProps<'div'> & { wrap?: boolean }) {
  return <div className={classNames(styles.row, wrap && styles.wrap, className)} {...div} />;
}
