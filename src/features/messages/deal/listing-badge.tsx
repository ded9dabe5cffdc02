import type { Conversation } from '#domain/messages/conversation.ts';
import { Badge } from '#src/ui/badge.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import styles from './deal.module.css';

/** Nothing while the ad is simply on sale. */
export function ListingBadge({ listing }: Pick<Conversation, 'listing'>) {
  const t = useText();
  const { status, reserved } = listing;
  if (status === 'approved' && !reserved) return null;
  const ended = status === 'sold' || status === 'deleted' ? status : 'offline';
  const state = status === 'approved' ? 'reserved' : ended;
  return (
    <Badge tone={state === 'reserved' ? 'warning' : 'neutral'} className={styles.badge}>
      {t(`messages.ad.${state}`)}
    </Badge>
  );
}
