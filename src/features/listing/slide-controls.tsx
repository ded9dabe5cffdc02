import { ChevronLeft, ChevronRight } from 'lucide-react';
import { IconButton } from '#src/ui/button.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import styles from './gallery.module.css';

interface Props {
  shown: number;
  count: number;
  show(at: number): void;
}

export function SlideControls({ shown, count, show }: Props) {
  const t = useText();
  if (count < 2) return null;
  return (
    <>
      <IconButton
        icon={ChevronLeft}
        variant="secondary"
        label={t('listing.previousPhoto')}
        className={styles.previous}
        onClick={() => show(shown - 1)}
      />
      <IconButton
        icon={ChevronRight}
        variant="secondary"
        label={t('listing.nextPhoto')}
        className={styles.next}
        onClick={() => show(shown + 1)}
      />
      <span dir="ltr" aria-live="polite" className={styles.counter}>
        {shown + 1} / {count}
      </span>
    </>
  );
}
