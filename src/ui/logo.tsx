import { use } from 'react';
import styles from './logo.module.css';
import { DEFAULT_SITE_NAME, SiteNameContext } from './page-head.ts';
import { useText } from './texts/use-text.ts';

/** The eight-pointed star of zellige, in a box of 48 by 48. */
export const KHATAM_PATH =
  'M24 0l7.03 7.03h9.94v9.94L48 24l-7.03 7.03v9.94h-9.94L24 48l-7.03-7.03H7.03v-9.94L0 24l7.03-7.03V7.03h9.94z';

/** The operator's name for the site, or ours in the reader's script. */
export function useSiteName(): string {
  const t = useText();
  const name = use(SiteNameContext);
  return name === DEFAULT_SITE_NAME ? t('ui.brand') : name;
}

/** A market's gate inside the star, and the site's name. */
export function Logo() {
  return (
    <span className={styles.logo}>
      <svg viewBox="0 0 48 48" aria-hidden="true">
        <path d={KHATAM_PATH} className={styles.star} />
        <path
          d="M24 12.5c-5 3-8 6-8 10 0 2 .8 3.6 2.2 4.8V35h11.6v-7.7C31.2 26.1 32 24.5 32 22.5c0-4-3-7-8-10z"
          className={styles.gate}
        />
        <circle cx="24" cy="23" r="2.6" className={styles.lamp} />
      </svg>
      <span className={styles.name}>{useSiteName()}</span>
    </span>
  );
}
