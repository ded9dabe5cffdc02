import { SendHorizontal } from 'lucide-react';
import type { TouchEvent } from 'react';
import { IconButton } from '#src/ui/button.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import styles from './composer.module.css';

function endsInside({ changedTouches, currentTarget }: TouchEvent): boolean {
  const { clientX = -1, clientY = -1 } = changedTouches[0] ?? {};
  const { left, right, top, bottom } = currentTarget.getBoundingClientRect();
  return clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
}

export function SendButton({ onPress }: { onPress: () => void }) {
  const t = useText();

  // A phone makes its click only after a string of pretended mouse events.
  function pressOnLift(event: TouchEvent) {
    // A touch that has begun to scroll cannot be cancelled.
    if (!event.cancelable || !endsInside(event)) return;
    event.preventDefault();
    onPress();
  }

  return (
    <IconButton
      icon={SendHorizontal}
      label={t('messages.send')}
      variant="primary"
      className={styles.send}
      // The focus stays in the box, so that a phone keeps its keyboard up.
      onMouseDown={(event) => event.preventDefault()}
      onTouchEnd={pressOnLift}
      onClick={onPress}
    />
  );
}
