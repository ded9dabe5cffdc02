import { useEffect, useEffectEvent, useRef } from 'react';
import { useUnreadCounts } from '#src/data/use-unread-counts.ts';

/** Credit from an admin comes with a notification, often while the seller waits at this screen. */
export function useReloadOnNews(reload: () => void): void {
  const { notifications } = useUnreadCounts();
  const known = useRef(notifications);
  const onNews = useEffectEvent(reload);
  useEffect(() => {
    if (notifications > known.current) onNews();
    known.current = notifications;
  }, [notifications]);
}
