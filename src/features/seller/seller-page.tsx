import { Page } from '#src/ui/page.tsx';
import { useText } from '#src/ui/texts/use-text.ts';

export default function SellerPage() {
  const t = useText();
  return <Page title={t('headers.profile')} />;
}
