import { useUnreadCounts } from '#src/data/use-unread-counts.ts';
import { CountBadge } from '#src/ui/badge.tsx';
import { useText } from '#src/ui/texts/use-text.ts';

export function UnreadMessages() {
  const t = useText();
  const count = useUnreadCounts().messages;
  return <CountBadge count={count} label={t('headers.unread', { count })} />;
}
