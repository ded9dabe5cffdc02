import { CloudOff } from 'lucide-react';
import { Notice } from '#src/ui/notice.tsx';
import { useText } from '#src/ui/texts/use-text.ts';

export function FromDeviceNotice() {
  const t = useText();
  return (
    <Notice tone="neutral" icon={CloudOff}>
      {t('browse.fromDevice')}
    </Notice>
  );
}
