import { Link } from 'wouter';
import { classNames } from '#src/ui/class-names.ts';
import { Logo } from '#src/ui/logo.tsx';
import { useTagline } from '#src/ui/site.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import styles from './footer.module.css';

const PAGES = ['help', 'about', 'contact', 'terms', 'privacy'];

export function Footer({ className }: { className?: string }) {
  const t = useText();
  const tagline = useTagline();
  return (
    <footer className={classNames(styles.footer, className)}>
      <div className={styles.content}>
        <div>
          <Logo />
          <p>
            <bdi>{tagline || t('footer.tagline')}</bdi>
          </p>
        </div>
        <nav aria-label={t('footer.menu')} className={styles.links}>
          {PAGES.map((page) => (
            <Link key={page} href={`/${page}`}>
              {t(`footer.${page}`)}
            </Link>
          ))}
        </nav>
      </div>
    </footer>
  );
}
