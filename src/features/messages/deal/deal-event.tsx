import { BadgeCheck, CircleX, Handshake, Undo2 } from 'lucide-react';
import type { MessageDetail } from '#domain/messages/message.ts';
import { wordDetail } from '#domain/messages/word-detail.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import styles from './deal.module.css';

const ICONS = { accepted: Handshake, declined: CircleX, withdrawn: Undo2, sold: BadgeCheck };

export function DealEvent({
  detail,
}: {
  detail: Extract<MessageDetail, { kind: 'offer_answer' | 'sold' }>;
}) {
  const t = useText();
  const event = detail.kind === 'sold' ? 'sold' : detail.answer;
  const Icon = ICONS[event];
  return (
    <p className={styles.event} data-event={event}>
      <Icon size={20} aria-hidden />
      {wordDetail(detail, t)}
    </p>
  );
}
