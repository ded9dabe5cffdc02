import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'wouter';
import styles from './auth.module.css';

interface Props {
  to: string;
  /** The tab to open there, if not the first. */
  way?: string;
  children: ReactNode;
}

/** A link between the login pages, which keeps the place that the visitor is heading for. */
export function AuthLink({ to, way, children }: Props) {
  const next = useSearchParams()[0].get('next');
  const query = String(new URLSearchParams({ ...(next && { next }), ...(way && { with: way }) }));
  return (
    <Link href={query ? `${to}?${query}` : to} className={styles.link}>
      {children}
    </Link>
  );
}
