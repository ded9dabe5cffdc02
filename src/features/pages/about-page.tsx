import { HandCoins, Languages, RadioTower, ShieldCheck } from 'lucide-react';
import { useSiteName } from '#src/ui/logo.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import styles from './about-page.module.css';
import { siteData, TextPage } from './text-page.tsx';

export const serverData = siteData;

const PROMISES = { languages: Languages, offline: RadioTower, trust: ShieldCheck, free: HandCoins };

export default function AboutPage() {
  const t = useText();
  return (
    <TextPage title={t('about.title', { site: useSiteName() })} lead={t('about.lead')}>
      <div className={styles.arcade}>
        {Object.entries(PROMISES).map(([promise, Icon]) => (
          <section key={promise} className={styles.promise}>
            <span className={styles.arch}>
              <Icon size={26} aria-hidden />
            </span>
            <div>
              <h2>{t(`about.${promise}.title`)}</h2>
              <p>{t(`about.${promise}.body`)}</p>
            </div>
          </section>
        ))}
      </div>
    </TextPage>
  );
}
