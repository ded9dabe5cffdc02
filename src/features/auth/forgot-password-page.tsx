import { Page } from '#src/ui/page.tsx';
import { useText } from '#src/ui/texts/use-text.ts';

export default function ForgotPasswordPage() {
  const t = useText();
  return <Page title={t('headers.account')} />;
}
