import { ImagePlus, SendHorizontal } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { MESSAGE_MAX_LENGTH } from '#domain/limits.ts';
import { characterCount } from '#domain/text/characters.ts';
import { visibleText } from '#domain/text/invisible.ts';
import { perform } from '#src/data/perform.ts';
import { sync } from '#src/data/sync.ts';
import { PhotoNotes } from '#src/features/forms/photo-notes.tsx';
import { usePhotoAdding } from '#src/features/forms/use-photo-adding.ts';
import { Button, IconButton } from '#src/ui/button.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { typedText } from '#src/ui/typed-text.ts';
import { MeetingMenu } from '../meeting/meeting-menu.tsx';
import { RecordingBar } from '../recorder/recording-bar.tsx';
import { TalkButton } from '../recorder/talk-button.tsx';
import { useRecorder } from '../recorder/use-recorder.ts';
import { type Chat, detailAction, whyClosed } from '../thread/chat.ts';
import { AttachedPhotos } from './attached-photos.tsx';
import styles from './composer.module.css';
import { SavedReplies } from './saved-replies.tsx';
import { EMPTY_DRAFT, useDraft } from './use-draft.ts';

/** With a mouse comes a real keyboard, where Enter sends and focusing a field covers nothing. */
const hasKeyboard = () => matchMedia('(pointer: fine)').matches;

/** Send stays this long after a message, so that a second tap does not land on the microphone. */
const SEND_LINGERS_MS = 450;

interface Props {
  chat: Chat;
  onSend: () => void;
  sendText: (chat: Chat, text: string) => Promise<unknown>;
  /** Suggestions, shown while nothing is written. */
  children: ReactNode;
}

export function Composer({ chat, onSend, sendText, children }: Props) {
  const t = useText();
  const { draft, change, save } = useDraft(chat.id);
  const [error, setError] = useState<string>();
  const adding = usePhotoAdding({
    onAdded: (id) => edit(({ photos }) => ({ photos: [...photos, id] })),
  });
  const recorder = useRecorder(chat);
  const [held, setHeld] = useState(false);
  const [justSent, setJustSent] = useState(false);
  const field = useRef<HTMLTextAreaElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const showError = ({ message }: Error) => setError(message);

  const text = visibleText(draft.text) && draft.text.trim();
  const isEmpty = !text && draft.photos.length === 0;
  const excess = characterCount(text) - MESSAGE_MAX_LENGTH;
  const problem =
    excess > 0 ? t('messages.tooLong', { count: excess }) : (error ?? recorder.problem);
  const hasVoice = Boolean(recorder.levels ?? recorder.recording);
  const closed = whyClosed(chat);
  const suggests = !closed && isEmpty && !hasVoice;

  useEffect(() => {
    if (hasKeyboard()) field.current?.focus();
  }, []);

  function edit(update: Parameters<typeof change>[0]) {
    change(update);
    save().then(() => setError(undefined), showError);
  }

  function write(text: string) {
    edit(() => ({ text }));
    if (chat.lastSeq > 0) sync.typing(chat.id).catch(console.warn);
  }

  /** The box empties at once for the next message, and gets back whatever could not be stored. */
  async function send() {
    if (isEmpty || excess > 0) return;
    const unsent = [...draft.photos];
    change(() => EMPTY_DRAFT);
    setError(undefined);
    setJustSent(true);
    setTimeout(() => setJustSent(false), SEND_LINGERS_MS);
    if (hasKeyboard()) field.current?.focus();
    onSend();
    try {
      for (const photoId of draft.photos) {
        await sync.perform(detailAction(chat, { kind: 'photo', photoId }, t));
        unsent.shift();
      }
      if (text) await sendText(chat, text);
    } catch (caught) {
      change((since) => ({
        text: [text, since.text].filter(Boolean).join('\n'),
        photos: [...unsent, ...since.photos],
      }));
      return showError(caught as Error);
    }
    save().catch(showError);
  }

  function sendOnEnter(event: KeyboardEvent) {
    const isPlainEnter = event.key === 'Enter' && !event.shiftKey && !event.nativeEvent.isComposing;
    if (!isPlainEnter || !hasKeyboard()) return;
    event.preventDefault();
    void send();
  }

  const unblock = () => perform({ type: 'setBlock', payload: { user: chat.peer, on: false } });
  return (
    <div className={styles.composer}>
      {closed && (
        <div className={styles.closed}>
          <p>{t(`messages.closed.${closed}`)}</p>
          {closed === 'blocked' && <Button onClick={unblock}>{t('messages.unblock')}</Button>}
        </div>
      )}
      {suggests && children}
      {suggests && chat.role === 'seller' && <SavedReplies onChoose={write} field={field} />}
      <AttachedPhotos
        ids={draft.photos}
        onRemove={(id) => edit(({ photos }) => ({ photos: photos.filter((kept) => kept !== id) }))}
      />
      <PhotoNotes ids={draft.photos} adding={adding} />
      {problem && (
        <p role="alert" className={styles.problem}>
          {problem}
        </p>
      )}
      {/* What was being written when the thread closed stays within reach. */}
      {!(closed && isEmpty && !hasVoice) && (
        <div className={styles.bar}>
          {hasVoice ? (
            <RecordingBar recorder={recorder} held={held} />
          ) : (
            <>
              <IconButton
                icon={ImagePlus}
                label={t('messages.photo.add')}
                busy={adding.preparing.length > 0}
                onClick={() => picker.current?.click()}
              />
              <input
                ref={picker}
                type="file"
                accept="image/*,.heic"
                multiple
                hidden
                onChange={({ target }) => {
                  void adding.add([...(target.files ?? [])]);
                  target.value = '';
                }}
              />
              {isEmpty && <MeetingMenu chat={chat} onSend={onSend} />}
              <div className={styles.box} data-text={draft.text}>
                <textarea
                  ref={field}
                  rows={1}
                  dir={draft.text ? 'auto' : undefined}
                  aria-label={t('messages.write')}
                  aria-invalid={excess > 0 || undefined}
                  placeholder={t('messages.write')}
                  {...typedText({
                    value: draft.text,
                    onChange: ({ target }) => write(target.value),
                  })}
                  onKeyDown={sendOnEnter}
                  onPaste={({ clipboardData }) => adding.add([...clipboardData.files])}
                />
              </div>
            </>
          )}
          {hasVoice || (isEmpty && !justSent) ? (
            <TalkButton recorder={recorder} onHold={setHeld} onSend={onSend} />
          ) : (
            <IconButton
              icon={SendHorizontal}
              label={t('messages.send')}
              variant="primary"
              className={styles.send}
              data-repeatable
              // The focus stays in the box, so that a phone keeps its keyboard up.
              onMouseDown={(event) => event.preventDefault()}
              onClick={send}
            />
          )}
        </div>
      )}
    </div>
  );
}
