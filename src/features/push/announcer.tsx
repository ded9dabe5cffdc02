import { useEffect, useState } from 'react';
import { createPortal } from 'react-dom';
import type { Notification } from '#domain/notifications/notification.ts';
import { wordNotification } from '#domain/notifications/word-notification.ts';
import { SECOND_MS } from '#domain/timing.ts';
import { onNewNotifications } from '#src/data/events.ts';
import { useText } from '#src/ui/texts/use-text.ts';

/** Long enough to be spoken. Left there, it would be met again as text of the page. */
const LINGER_MS = 5 * SECOND_MS;

/** Says to a screen reader what others see as a count on the bell. An open thread speaks for itself. */
export function Announcer() {
  const t = useText();
  const [latest, setLatest] = useState<Notification>();
  useEffect(() => onNewNotifications((notifications) => setLatest(notifications.at(-1))), []);
  useEffect(() => {
    if (!latest) return;
    const timer = setTimeout(() => setLatest(undefined), LINGER_MS);
    return () => clearTimeout(timer);
  }, [latest]);
  // Outside the page's own content, which may list the same words.
  return createPortal(
    <div aria-live="polite" className="visually-hidden">
      {latest && <p key={latest.id}>{wordNotification(latest, t).title}</p>}
    </div>,
    document.body,
  );
}
