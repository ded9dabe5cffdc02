import { type FormEvent, type ReactNode, useEffect, useRef } from 'react';
import { Button } from '#src/ui/button.tsx';
import { Notice } from '#src/ui/notice.tsx';
import { Row, Stack } from '#src/ui/stack.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import styles from '../site-admin.module.css';
import type { Editor } from './use-editor.ts';

/** The words in a value of any shape, without its ids. */
function wordsIn(value: unknown): string[] {
  if (typeof value !== 'object' || value === null) return [String(value ?? '')].filter(Boolean);
  if ('names' in value) return wordsIn(value.names);
  return [...new Set(Object.values(value).flatMap(wordsIn))];
}

interface Props<Value extends object> {
  editor: Editor<Value>;
  saveLabel?: string;
  children: ReactNode;
}

export function EditorForm<Value extends object>({ editor, saveLabel, children }: Props<Value>) {
  const t = useText();
  const { clashes, failure, busy, isEdited } = editor;
  const outcome = useRef<HTMLDivElement>(null);
  // Save stays in reach down a long form, so what it answers may be out of view.
  useEffect(() => {
    if (clashes || failure) outcome.current?.scrollIntoView({ block: 'center' });
  }, [clashes, failure]);

  function submit(event: FormEvent) {
    event.preventDefault();
    if (!busy) void editor.save();
  }

  return (
    <form onSubmit={submit} className={styles.form}>
      {children}
      {(clashes || failure) && (
        <Stack ref={outcome}>
          {clashes && (
            <Notice tone="warning" title={t('site.clash.title')}>
              <p>{t('site.clash.text')}</p>
              {Object.entries(clashes).map(([field, theirs]) => (
                <blockquote key={field} dir="auto" className={styles.theirs}>
                  {wordsIn(theirs).join(' · ') || t('site.clash.empty')}
                </blockquote>
              ))}
            </Notice>
          )}
          {failure && <Notice tone="danger">{failure.message}</Notice>}
        </Stack>
      )}
      <Row className={isEdited ? styles.saveBar : undefined}>
        <Button type="submit" variant="primary" busy={busy}>
          {clashes ? t('site.clash.save') : (saveLabel ?? t('site.save'))}
        </Button>
        {isEdited && <Button onClick={editor.discard}>{t('site.discard')}</Button>}
      </Row>
    </form>
  );
}
