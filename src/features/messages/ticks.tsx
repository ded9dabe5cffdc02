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
  const t = useText();
  // The clock promises that the text is safe on the device, so until then it only has its room.
  if (state === 'storing') return <span className={styles.ticks} />;
  const label = t(`messages.delivery.${state}`);
  const Icon = ICONS[state];
  return (
    <span role="img" aria-label={label} title={label} className={styles.ticks} data-state={state}>
      <Icon size={16} aria-hidden />
    </span>
  );
}
