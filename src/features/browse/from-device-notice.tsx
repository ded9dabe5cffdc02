import { CloudOff } from 'lucide-react';
import { isUnreachable, type SyncError } from '#domain/sync/sync-error.ts';
import { Button } from '#src/ui/button.tsx';
import { Notice } from '#src/ui/notice.tsx';
import { useText } from '#src/ui/texts/use-text.ts';

/** The network's return asks again by itself. A server that failed needs a button. */
export function FromDeviceNotice({
  error,
  reload,
}: {
  error: SyncError | undefined;
  reload(): void;
}) {
  const t = useText();
  const hasFailed = error !== undefined && !isUnreachable(error);
  const retry = (
    <Button size="small" onClick={reload}>
      {t('ui.retry')}
    </Button>
  );
  return (
    <Notice tone="neutral" icon={CloudOff} action={hasFailed && retry}>
      {t(hasFailed ? 'browse.fromDevice.failed' : 'browse.fromDevice')}
    </Notice>
  );
}
