import { useState } from 'react';
import { NOTE_MAX_LENGTH } from '#domain/limits.ts';
import { perform } from '#src/data/perform.ts';
import { Button } from '#src/ui/button.tsx';
import { Dialog } from '#src/ui/dialog.tsx';
import { StarsInput } from '#src/ui/stars.tsx';
import { TextArea } from '#src/ui/text-field.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { toast } from '#src/ui/toast.ts';
import type { Chat } from '../thread/chat.ts';
import { nameOf } from '../wording.ts';
import styles from './deal.module.css';

/** Asks each side once how a completed sale went. */
export function ReviewPrompt({ chat }: { chat: Chat }) {
  const t = useText();
  const [open, setOpen] = useState(false);
  const [rating, setRating] = useState(0);
  const [text, setText] = useState('');
  if (!chat.sale || chat.sale.reviewed || chat.peer.deleted) return null;

  async function publish() {
    setOpen(false);
    const payload = { conversationId: chat.id, rating, text };
    if (await perform({ type: 'review', payload })) toast.success(t('messages.review.thanks'));
  }

  const question = t('messages.review.question', { name: nameOf(chat.peer, t) });
  return (
    <div className={styles.review}>
      <strong>{question}</strong>
      <p className={styles.hint}>{t('messages.review.hint')}</p>
      <Button variant="primary" onClick={() => setOpen(true)}>
        {t('messages.review.write')}
      </Button>
      <Dialog
        open={open}
        title={question}
        onClose={() => setOpen(false)}
        actions={
          <Button variant="primary" disabled={rating === 0} onClick={publish}>
            {t('messages.review.publish')}
          </Button>
        }
      >
        <StarsInput label={t('messages.review.rating')} value={rating} onChange={setRating} />
        <TextArea
          label={t('messages.review.text')}
          hint={t('messages.review.hint')}
          optional
          dir="auto"
          rows={3}
          maxLength={NOTE_MAX_LENGTH}
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
      </Dialog>
    </div>
  );
}
