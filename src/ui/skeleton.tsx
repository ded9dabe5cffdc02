import { classNames } from './class-names.ts';
import styles from './skeleton.module.css';

interface Props {
  shape?: 'line' | 'block' | 'circle';
  /** Gives it the size of what it stands for. */
  className?: string;
}

export function Skeleton({ shape = 'line', className }: Props) {
  return <span className={classNames(styles.skeleton, styles[shape], className)} aria-hidden />;
}
