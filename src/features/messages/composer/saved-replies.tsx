import { MessageSquareText } from 'lucide-react';
import type { RefObject } from 'react';
import { shortened } from '#domain/text/characters.ts';
import { useProfile } from '#src/data/use-profile.ts';
import { Chip, ChipRow } from '#src/ui/chip.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import styles from './composer.module.css';

const LABEL_LENGTH = 32;

function labelOf(reply: string): string {
  const start = shortened(reply, LABEL_LENGTH);
  return start === reply ? reply : `${start}…`;
}

interface Props {
  field: RefObject<HTMLElement | null>;
  onChoose(text: string): void;
}

/** A reply goes into the box and is not sent, since its chip shows only how it starts. */
export function SavedReplies({ field, onChoose }: Props) {
  const t = useText();
  const replies = new Set(useProfile()?.shop?.replies);
  if (replies.size === 0) return null;

  function choose(reply: string) {
    onChoose(reply);
    field.current?.focus();
  }

  return (
    <ChipRow role="group" aria-label={t('messages.savedReplies')} className={styles.replies}>
      {[...replies].map((reply) => (
        <Chip key={reply} icon={MessageSquareText} onClick={() => choose(reply)}>
          <bdi>{labelOf(reply)}</bdi>
        </Chip>
      ))}
    </ChipRow>
  );
}
