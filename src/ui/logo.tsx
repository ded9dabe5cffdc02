import { GATE_PATH, LAMP, STAR_PATH } from '#domain/market/logo-mark.ts';
import { SITE_FILES, versioned } from '#domain/market/site.ts';
import styles from './logo.module.css';
import { useSite, useSiteName } from './site.ts';

/** The site's logo, or the built-in mark in the site's accent, and its name. */
export function Logo() {
  const site = useSite();
  return (
    <span className={styles.logo}>
      {site.hasLogo ? (
        <img src={versioned(SITE_FILES.logo, site)} alt="" />
      ) : (
        <svg viewBox="0 0 48 48" aria-hidden="true">
          <path d={STAR_PATH} className={styles.star} />
          <path d={GATE_PATH} className={styles.gate} />
          <circle {...LAMP} className={styles.lamp} />
        </svg>
      )}
      <bdi className={styles.name}>{useSiteName()}</bdi>
    </span>
  );
}
