import { Check, CheckCheck, CircleAlert, Clock } from 'lucide-react';
import type { MessageDelivery } from '#src/db/queries/thread.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import styles from './ticks.module.css';

const ICONS = {
  waiting: Clock,
  sending: Clock,
  failed: CircleAlert,
  sent: Check,
  delivered: CheckCheck,
  read: CheckCheck,
};

export function Ticks({ state }: { state: MessageDelivery['state'] }) {
  const label = useText()(`messages.delivery.${state}`);
  const Icon = ICONS[state];
  return (
    <span role="img" aria-label={label} title={label} className={styles.ticks} data-state={state}>
      <Icon size={16} aria-hidden />
    </span>
  );
}
