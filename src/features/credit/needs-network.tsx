import { WifiOff } from 'lucide-react';
import { useConnection } from '#src/data/use-connection.ts';
import { Notice } from '#src/ui/notice.tsx';
import { useText } from '#src/ui/texts/use-text.ts';

export function NeedsNetwork() {
  const t = useText();
  if (useConnection().online) return null;
  return (
    <Notice tone="neutral" icon={WifiOff}>
      {t('credit.needsNetwork')}
    </Notice>
  );
}
