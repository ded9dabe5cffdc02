import type { ReactNode } from 'react';
import styles from './settings.module.css';

interface Props {
  /** An icon or an avatar. */
  picture: ReactNode;
  title: ReactNode;
  action?: ReactNode;
  children?: ReactNode;
}

export function SettingRows({ children }: { children: ReactNode }) {
  return <ul className={styles.rows}>{children}</ul>;
}

export function SettingRow({ picture, title, action, children }: Props) {
  return (
    <li className={styles.row}>
      <span className={styles.picture} aria-hidden>
        {picture}
      </span>
      <div className={styles.words}>
        <strong>{title}</strong>
        {children && <div className={styles.muted}>{children}</div>}
      </div>
      {action}
    </li>
  );
}
