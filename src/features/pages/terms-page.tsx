import type { ServerData } from '#src/data/server-data.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { TextPage } from './text-page.tsx';

export const serverData: ServerData = () => ['/pages/terms'];

export default function TermsPage() {
  const t = useText();
  return <TextPage id="terms" title={t('terms.title')} />;
}
