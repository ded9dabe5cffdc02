import type { ServerData } from '#src/data/server-data.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { TextPage } from './text-page.tsx';

export const serverData: ServerData = () => ['/pages/privacy'];

export default function PrivacyPage() {
  const t = useText();
  return <TextPage id="privacy" title={t('privacy.title')} />;
}
