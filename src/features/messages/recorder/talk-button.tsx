import { Mic, SendHorizontal, Square } from 'lucide-react';
import { type MouseEvent, type PointerEvent, useRef } from 'react';
import { IconButton } from '#src/ui/button.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import styles from './recorder.module.css';
import { CHUNKS_PER_SECOND } from './samples.ts';
import type { Recorder } from './use-recorder.ts';

const SLIDE_TO_CANCEL_PX = 80;
/** A press that ends before this much is recorded was a tap, or met the browser's question. */
const HOLD_CHUNKS = CHUNKS_PER_SECOND / 2;

const ICONS = { record: Mic, stop: Square, send: SendHorizontal };

interface Props {
  recorder: Recorder;
  onHold: (held: boolean) => void;
  onSend: () => void;
}

/** One button records, stops and sends, so that it keeps the finger and the focus throughout. */
export function TalkButton({ recorder, onHold, onSend }: Props) {
  const t = useText();
  const { levels, recording } = recorder;
  const step = recording ? 'send' : levels ? 'stop' : 'record';
  const heldAtX = useRef<number>(undefined);
  /** The press started the recording, so the click that ends it must do nothing more. */
  const pressStarted = useRef(false);

  function press({ button, clientX, currentTarget, pointerId }: PointerEvent) {
    pressStarted.current = step === 'record' && button === 0;
    if (!pressStarted.current) return;
    currentTarget.setPointerCapture(pointerId);
    heldAtX.current = clientX;
    onHold(true);
    recorder.start();
  }

  function letGo() {
    heldAtX.current = undefined;
    onHold(false);
  }

  function slide({ clientX }: PointerEvent) {
    if (Math.abs(clientX - (heldAtX.current ?? clientX)) < SLIDE_TO_CANCEL_PX) return;
    letGo();
    // After an interruption there is a recording to keep.
    if (levels) void recorder.discard();
  }

  function release() {
    if (heldAtX.current === undefined) return;
    letGo();
    if (levels && levels.length >= HOLD_CHUNKS) void recorder.stop();
  }

  function click({ detail: clicks }: MouseEvent) {
    if (clicks > 0 && pressStarted.current) return;
    if (step === 'record') recorder.start();
    else if (step === 'stop') void recorder.stop();
    else void recorder.send().then(onSend);
  }

  return (
    <IconButton
      icon={ICONS[step]}
      label={t(`messages.voice.step.${step}`)}
      variant="primary"
      className={styles.talk}
      data-talk={step}
      onPointerDown={press}
      onPointerMove={slide}
      onPointerUp={release}
      onPointerCancel={letGo}
      onContextMenu={(event) => event.preventDefault()}
      onClick={click}
    />
  );
}
