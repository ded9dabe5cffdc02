import type { LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';
import { Link } from 'wouter';
import styles from './button.module.css';
import { classNames } from './class-names.ts';
import { Spinner } from './spinner.tsx';

export interface ButtonLook {
  variant?: 'primary' | 'secondary' | 'ghost' | 'danger';
  size?: 'small' | 'medium' | 'large';
  icon?: LucideIcon;
  /** As wide as its container. */
  block?: boolean;
  className?: string;
}

function buttonClass({ variant = 'secondary', size, block, className }: ButtonLook) {
  return classNames(
    styles.button,
    styles[variant],
    size && styles[size],
    block && styles.block,
    className,
  );
}

type ButtonProps = ComponentProps<'button'> & ButtonLook & { busy?: boolean };

/** While `busy` it ignores presses but keeps the focus, which `disabled` would drop. */
export function Button(props: ButtonProps) {
  const { variant, size, block, className, icon: Icon, busy, children, onClick, ...rest } = props;
  return (
    <button
      type="button"
      className={buttonClass({ variant, size, block, className })}
      aria-disabled={busy || undefined}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...rest}
    >
      {busy ? <Spinner decorative /> : Icon && <Icon size={20} aria-hidden />}
      {children}
    </button>
  );
}

type ButtonLinkProps = ComponentProps<'a'> & ButtonLook & { href: string; replace?: boolean };

/** A path stays in the app; anything else (tel:, https:, a download) is a plain link. */
export function ButtonLink(props: ButtonLinkProps) {
  const { variant, size, block, className, icon: Icon, children, ...rest } = props;
  const Anchor = rest.href.startsWith('/') && !rest.download && !rest.target ? Link : 'a';
  return (
    <Anchor className={buttonClass({ variant, size, block, className })} {...rest}>
      {Icon && <Icon size={20} aria-hidden />}
      {children}
    </Anchor>
  );
}

interface IconLook {
  icon: LucideIcon;
  label: string;
  variant?: ButtonLook['variant'];
}

/** Children are drawn over the icon's corner: a CountBadge, say. */
export function IconButton({ label, className, ...rest }: ButtonProps & IconLook) {
  return (
    <Button
      variant="ghost"
      aria-label={label}
      title={label}
      className={classNames(styles.round, className)}
      {...rest}
    />
  );
}

export function IconLink({ label, className, ...rest }: ButtonLinkProps & IconLook) {
  return (
    <ButtonLink
      variant="ghost"
      aria-label={label}
      title={label}
      className={classNames(styles.round, className)}
      {...rest}
    />
  );
}
