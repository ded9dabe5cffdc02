import type { ServerData } from '#src/data/server-data.ts';
import { useSiteName } from '#src/ui/site.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { TextPage } from './text-page.tsx';

export const serverData: ServerData = () => ['/pages/about'];

export default function AboutPage() {
  const t = useText();
  return <TextPage id="about" title={t('about.title', { site: useSiteName() })} />;
}
