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

/** Asks the buyer to confirm a sale that they did not agree to in the chat, then each side how it went. */
export function ReviewPrompt({ chat }: { chat: Chat }) {
  const t = useText();
  const [open, setOpen] = useState(false);
  const [rating, setRating] = useState(0);
  const [text, setText] = useState('');
  if (!chat.sale || chat.sale.reviewed || chat.peer.deleted) return null;

  const name = nameOf(chat.peer, t);
  if (!chat.sale.confirmed && chat.role === 'buyer') {
    const confirm = () => perform({ type: 'confirmSale', payload: { conversationId: chat.id } });
    return (
      <div className={styles.review}>
        <strong>{t('messages.confirm.question', { name })}</strong>
        <p className={styles.hint}>{t('messages.confirm.hint')}</p>
        <Button variant="primary" onClick={confirm}>
          {t('messages.confirm.yes')}
        </Button>
      </div>
    );
  }

  async function publish() {
    setOpen(false);
    const payload = { conversationId: chat.id, rating, text };
    if (await perform({ type: 'review', payload })) toast.success(t('messages.review.thanks'));
  }

  const question = t('messages.review.question', { name });
  const hint = t(chat.sale.confirmed ? 'messages.review.hint' : 'messages.review.withheld');
  return (
    <div className={styles.review}>
      <strong>{question}</strong>
      <p className={styles.hint}>{hint}</p>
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
          hint={hint}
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
