import { QUICK_REPLIES } from '#domain/messages/quick-replies.ts';
import { wordDetail } from '#domain/messages/word-detail.ts';
import { perform } from '#src/data/perform.ts';
import type { Thread } from '#src/db/queries/thread.ts';
import { Chip, ChipRow } from '#src/ui/chip.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { type Chat, detailAction } from '../thread/chat.ts';
import styles from './composer.module.css';

/** They are openers: past this many messages, people use their own words. */
const OPENING_MESSAGES = 8;

export const isOpening = (chat: Chat) => chat.lastSeq < OPENING_MESSAGES && !chat.offer;

interface Props {
  chat: Chat;
  thread: Thread;
  onSend: () => void;
}

export function QuickReplies({ chat, thread, onSend }: Props) {
  const t = useText();
  const isMyTurn = !thread.conversation?.lastMessage.isFromMe;
  if (!isMyTurn || chat.listing.status !== 'approved') return null;

  const used = thread.messages.map(({ detail }) => detail?.kind === 'quick_reply' && detail.key);
  const replies = QUICK_REPLIES[chat.role]
    .filter((key) => !used.includes(key))
    .map((key) => ({ kind: 'quick_reply', key }) as const);
  return (
    <ChipRow role="group" aria-label={t('messages.quickReplies')} className={styles.replies}>
      {replies.map((reply) => (
        <Chip key={reply.key} onClick={() => perform(detailAction(chat, reply, t)).then(onSend)}>
          {wordDetail(reply, t)}
        </Chip>
      ))}
    </ChipRow>
  );
}
