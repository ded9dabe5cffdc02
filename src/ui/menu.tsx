import { EllipsisVertical, type LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Link } from 'wouter';
import { IconButton } from './button.tsx';
import { classNames } from './class-names.ts';
import styles from './menu.module.css';
import { Popover } from './popover.tsx';

interface MenuProps {
  label: string;
  icon?: LucideIcon;
  children: ReactNode;
}

/** Actions behind an icon button. For another kind of button, put the items in a Popover. */
export function Menu({ label, icon = EllipsisVertical, children }: MenuProps) {
  return (
    <Popover trigger={(props) => <IconButton icon={icon} label={label} {...props} />}>
      {children}
    </Popover>
  );
}

type ItemProps = ComponentProps<'button'> & { icon?: LucideIcon; danger?: boolean };

export function MenuItem({ icon: Icon, danger, children, ...button }: ItemProps) {
  return (
    <button
      type="button"
      data-closes
      className={classNames(styles.item, danger && styles.danger)}
      {...button}
    >
      {Icon && <Icon size={20} aria-hidden />}
      {children}
    </button>
  );
}

type LinkProps = Omit<ComponentProps<'a'>, 'className'> & { href: string; icon?: LucideIcon };

export function MenuLink({ icon: Icon, children, ...link }: LinkProps) {
  return (
    <Link className={styles.item} {...link}>
      {Icon && <Icon size={20} aria-hidden />}
      {children}
    </Link>
  );
}

export function MenuDivider() {
  return <hr className={styles.divider} />;
}
