import { CircleAlert, Clock, Copy, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { Action } from '#domain/sync/actions.ts';
import { showFailure } from '#src/data/show-failure.ts';
import { sync } from '#src/data/sync.ts';
import type { OutboxEntry } from '#src/db/rows.ts';
import { Button, ButtonLink, IconButton } from '#src/ui/button.tsx';
import { TextArea } from '#src/ui/text-field.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { toast } from '#src/ui/toast.ts';
import { UserText } from '#src/ui/user-text.tsx';
import { EntryAttachments } from './entry-attachments.tsx';
import { EntrySubject } from './entry-subject.tsx';
import { editPathOf, rewriterOf, wordsOf } from './entry-words.ts';
import styles from './outbox-sheet.module.css';

export function OutboxItem({ entry, onLeave }: { entry: OutboxEntry; onLeave: () => void }) {
  const t = useText();
  const [mode, setMode] = useState<'view' | 'edit' | 'delete'>('view');
  const { id, type, delivery } = entry;
  const reason = delivery.state === 'failed' ? delivery.reason : undefined;
  const words = wordsOf(entry);
  const rewrite = rewriterOf(entry);
  const editPath = editPathOf(entry);
  const conflict = reason?.code === 'edit_conflict';
  // A conflict's note on each field only repeats its message.
  const fieldProblems = conflict
    ? []
    : Object.values(reason?.fields ?? {}).filter((problem) => !reason?.message.includes(problem));
  const close = () => setMode('view');
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(words);
      toast.success(t('outbox.copied'));
    } catch {
      toast.error(t('outbox.notCopied'));
    }
  };

  return (
    <li className={styles.item}>
      <div className={styles.heading}>
        <strong>
          {t(`outbox.action.${type}`, { on: 'on' in entry.payload && entry.payload.on })}
        </strong>
        <span className={reason ? styles.failed : styles.state}>
          {reason ? <CircleAlert size={16} aria-hidden /> : <Clock size={16} aria-hidden />}
          {t(`outbox.state.${delivery.state}`)}
        </span>
      </div>
      <EntrySubject action={entry} />
      {words && mode !== 'edit' && (
        <p className={styles.words} dir="auto">
          <UserText text={words} />
        </p>
      )}
      <EntryAttachments action={entry} />
      {reason && (
        <p className={styles.reason}>
          {[...new Set([reason.message, ...fieldProblems])].join(' ')}
        </p>
      )}
      {mode === 'edit' && rewrite && (
        <Rewrite id={id} words={words} rewrite={rewrite} onDone={close} />
      )}
      {mode === 'delete' && (
        <div className={styles.actions}>
          <span className={styles.question}>{t('outbox.deleteQuestion')}</span>
          <Button size="small" autoFocus onClick={close}>
            {t('ui.cancel')}
          </Button>
          <Button size="small" variant="danger" onClick={() => sync.discard(id).catch(showFailure)}>
            {t('outbox.delete')}
          </Button>
        </div>
      )}
      {mode === 'view' && delivery.state !== 'sending' && (
        <div className={styles.actions}>
          {!conflict && (
            <Button size="small" onClick={() => sync.retry(id).catch(showFailure)}>
              {t('outbox.retry')}
            </Button>
          )}
          {rewrite && (
            <Button size="small" onClick={() => setMode('edit')}>
              {t('outbox.edit')}
            </Button>
          )}
          {editPath && (
            <ButtonLink size="small" href={editPath} onClick={onLeave}>
              {conflict ? t('outbox.choose') : t('outbox.edit')}
            </ButtonLink>
          )}
          <span className={styles.tools}>
            {words && <IconButton icon={Copy} label={t('outbox.copy')} onClick={copy} />}
            <IconButton
              icon={Trash2}
              label={t('outbox.delete')}
              onClick={() => setMode('delete')}
            />
          </span>
        </div>
      )}
    </li>
  );
}

interface RewriteProps {
  id: string;
  words: string;
  rewrite: (text: string) => Action;
  onDone: () => void;
}

function Rewrite({ id, words, rewrite, onDone }: RewriteProps) {
  const t = useText();
  const [text, setText] = useState(words);
  const save = () => sync.replace(id, rewrite(text)).then(onDone, showFailure);
  return (
    <>
      <TextArea
        label={t('outbox.text')}
        hideLabel
        autoFocus
        dir="auto"
        rows={3}
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      <div className={styles.actions}>
        <Button size="small" onClick={onDone}>
          {t('ui.cancel')}
        </Button>
        <Button size="small" variant="primary" disabled={!text.trim()} onClick={save}>
          {t('outbox.save')}
        </Button>
      </div>
    </>
  );
}
