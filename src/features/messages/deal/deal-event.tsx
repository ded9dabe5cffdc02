import { BadgeCheck, CircleOff, CircleX, Handshake, Undo2 } from 'lucide-react';
import type { Message } from '#domain/messages/message.ts';
import styles from './deal.module.css';

const ICONS = {
  accepted: Handshake,
  declined: CircleX,
  withdrawn: Undo2,
  sold: BadgeCheck,
  ended: CircleOff,
};
type Event = keyof typeof ICONS;

export function dealEventOf({
  detail,
  notice,
}: Pick<Message, 'detail' | 'notice'>): Event | undefined {
  if (notice) return 'ended';
  if (detail?.kind === 'offer_answer') return detail.answer;
  return detail?.kind === 'sold' ? 'sold' : undefined;
}

export function DealEvent({ event, text }: { event: Event; text: string }) {
  const Icon = ICONS[event];
  return (
    <p className={styles.event} data-event={event}>
      <Icon size={20} aria-hidden />
      {text}
    </p>
  );
}
