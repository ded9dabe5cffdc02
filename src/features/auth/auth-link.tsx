import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'wouter';
import styles from './auth.module.css';

/** A link between the login pages, which keeps the place that the visitor is heading for. */
export function AuthLink({ to, children }: { to: string; children: ReactNode }) {
  const next = useSearchParams()[0].get('next');
  return (
    <Link href={next ? `${to}?${new URLSearchParams({ next })}` : to} className={styles.link}>
      {children}
    </Link>
  );
}
