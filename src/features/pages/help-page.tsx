import { ChevronDown, HandCoins, KeyRound, MapPin } from 'lucide-react';
import { LISTING_LIFETIME_DAYS, MAX_PHOTOS_PER_LISTING } from '#domain/limits.ts';
import { Section } from '#src/ui/card.tsx';
import { useSiteName } from '#src/ui/logo.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import styles from './help-page.module.css';
import { siteData, TextPage } from './text-page.tsx';

export const serverData = siteData;

const SAFETY_RULES = { meet: MapPin, advance: HandCoins, codes: KeyRound };

const QUESTIONS = {
  buying: ['search', 'offer', 'pay', 'report'],
  selling: ['post', 'held', 'expiry', 'phone'],
  app: ['offline', 'install', 'password', 'leave'],
};

export default function HelpPage() {
  const t = useText();
  const site = useSiteName();
  const values = { site, days: LISTING_LIFETIME_DAYS, photos: MAX_PHOTOS_PER_LISTING };
  return (
    <TextPage title={t('help.title')} lead={t('help.lead', values)}>
      <Section id="safety" title={t('help.safety.title')} className={styles.safety}>
        <ul className={styles.rules}>
          {Object.entries(SAFETY_RULES).map(([rule, Icon]) => (
            <li key={rule}>
              <Icon aria-hidden />
              {t(`help.safety.${rule}`)}
            </li>
          ))}
        </ul>
      </Section>
      {Object.entries(QUESTIONS).map(([topic, questions]) => (
        <Section key={topic} title={t(`help.topic.${topic}`)}>
          <div className={styles.questions}>
            {questions.map((question) => (
              <details key={question}>
                <summary>
                  {t(`help.${question}.question`)}
                  <ChevronDown size={20} aria-hidden />
                </summary>
                <p>{t(`help.${question}.answer`, values)}</p>
              </details>
            ))}
          </div>
        </Section>
      ))}
    </TextPage>
  );
}
