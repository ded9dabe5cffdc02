import type { ReactNode } from 'react';
import styles from './credit.module.css';

export type Fact = [label: string, value: ReactNode];

/** Labelled values: large figures side by side, or the lines of a receipt. */
export function Figures({ facts, lines }: { facts: Fact[]; lines?: boolean }) {
  return (
    <dl className={lines ? styles.lines : styles.figures}>
      {facts
        .filter(([, value]) => value !== null && value !== undefined)
        .map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>
              <bdi>{value}</bdi>
            </dd>
          </div>
        ))}
    </dl>
  );
}
