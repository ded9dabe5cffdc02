import { CircleAlert, CloudOff, CloudUpload } from 'lucide-react';
import { useState } from 'react';
import { SECOND_MS } from '#domain/timing.ts';
import { useConnection } from '#src/data/use-connection.ts';
import { useDeviceQuery } from '#src/data/use-device-query.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { useLasting } from '#src/ui/use-lasting.ts';
import { OutboxSheet } from './outbox-sheet.tsx';
import styles from './sync-status.module.css';

/** An ordinary send is over sooner, and must not make the page jump. */
const SLOW_SEND_MS = 3 * SECOND_MS;

export function SyncStatus() {
  const t = useText();
  const { online, realtimeUnavailable } = useConnection();
  const entries = useDeviceQuery('outbox') ?? [];
  const [open, setOpen] = useState(false);
  const failed = entries.filter(({ delivery }) => delivery.state === 'failed').length;
  const waiting = entries.length - failed;
  const slow = useLasting(waiting > 0, SLOW_SEND_MS);

  const line = (() => {
    if (!online) return { Icon: CloudOff, text: t('outbox.status.offline', { count: waiting }) };
    if (realtimeUnavailable) return { Icon: CloudOff, text: t('error.realtime_unavailable') };
    if (failed) return { Icon: CircleAlert, text: t('outbox.status.failed', { count: failed }) };
    if (slow) return { Icon: CloudUpload, text: t('outbox.status.sending', { count: waiting }) };
  })();

  return (
    <>
      <div aria-live="polite">
        {line && (
          <div className={styles.line}>
            <line.Icon size={16} aria-hidden />
            <span>{line.text}</span>
            {entries.length > 0 && (
              <button type="button" className={styles.open} onClick={() => setOpen(true)}>
                {t('outbox.status.view')}
              </button>
            )}
          </div>
        )}
      </div>
      <OutboxSheet open={open} entries={entries} onClose={() => setOpen(false)} />
    </>
  );
}
