import { Page } from '#src/ui/page.tsx';
import { useText } from '#src/ui/texts/use-text.ts';

export default function HelpPage() {
  const t = useText();
  return <Page title={t('footer.help')} />;
}
