import type { ServerData } from '#src/data/server-data.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { TextPage } from './text-page.tsx';

export const serverData: ServerData = () => ['/pages/help'];

export default function HelpPage() {
  const t = useText();
  return <TextPage id="help" title={t('help.title')} />;
}
