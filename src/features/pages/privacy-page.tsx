import { useSiteName } from '#src/ui/logo.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { Clause, siteData, TextPage } from './text-page.tsx';

export const serverData = siteData;

const CLAUSES = ['kept', 'public', 'messages', 'device', 'others', 'rights'];

export default function PrivacyPage() {
  const t = useText();
  return (
    <TextPage title={t('privacy.title')} lead={t('privacy.lead', { site: useSiteName() })}>
      {CLAUSES.map((clause) => (
        <Clause key={clause} title={t(`privacy.${clause}.title`)}>
          {t(`privacy.${clause}.body`)}
        </Clause>
      ))}
    </TextPage>
  );
}
