import styles from './spinner.module.css';
import { useText } from './texts/use-text.ts';

/** For data that the device does not have. `decorative` when words beside it already say so. */
export function Spinner({ decorative }: { decorative?: boolean }) {
  const t = useText();
  if (decorative) return <span className={styles.spinner} aria-hidden />;
  return (
    <span role="status" className={styles.alone}>
      <span className={styles.spinner} />
      <span className="visually-hidden">{t('ui.loading')}</span>
    </span>
  );
}
