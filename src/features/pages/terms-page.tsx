import { LISTING_LIFETIME_DAYS } from '#domain/limits.ts';
import { useSiteName } from '#src/ui/logo.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { Clause, siteData, TextPage } from './text-page.tsx';

export const serverData = siteData;

const CLAUSES = ['service', 'account', 'ads', 'forbidden', 'moderation', 'deals', 'leaving'];

export default function TermsPage() {
  const t = useText();
  const values = { site: useSiteName(), days: LISTING_LIFETIME_DAYS };
  return (
    <TextPage title={t('terms.title')} lead={t('terms.lead', values)}>
      {CLAUSES.map((clause) => (
        <Clause key={clause} title={t(`terms.${clause}.title`)}>
          {t(`terms.${clause}.body`, values)}
        </Clause>
      ))}
    </TextPage>
  );
}
