import { useEffect, useRef, useState } from 'react';
import type { Recording } from '#domain/messages/voice.ts';
import { sync } from '#src/data/sync.ts';
import { useReplica } from '#src/data/use-replica.ts';
import { draft as storedDraft } from '#src/db/queries/unsent.ts';
import { pauseVoice } from '#src/features/voice/use-playback.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { type Chat, detailAction } from '../thread/chat.ts';
import { type Ending, type Microphone, openMicrophone } from './microphone.ts';
import { CHUNKS_PER_SECOND } from './samples.ts';

const SHORTEST_SECONDS = 0.5;
/** A page that is killed while it records loses this much at most. */
const SAVE_EVERY_CHUNKS = 2 * CHUNKS_PER_SECOND;

type Note = Ending | 'short' | 'unsaved' | 'refused' | 'missing' | 'unsupported' | 'failed';

function noteOf(error: unknown): Note {
  // Browsers offer no microphone on plain http.
  if (!navigator.mediaDevices) return 'unsupported';
  const name = error instanceof Error && error.name;
  if (name === 'NotAllowedError') return 'refused';
  return name === 'NotFoundError' ? 'missing' : 'failed';
}

/** Records for one thread. The recording is a draft until it is sent or deleted. */
export function useRecorder(chat: Chat) {
  const t = useText();
  const key = `voice:${chat.id}`;
  const stored = useReplica(storedDraft<Recording>, key)?.value;
  /** Stands in for the draft while that is being stored, or cannot be. */
  const [unsaved, setUnsaved] = useState<Recording>();
  const [settledId, setSettledId] = useState<string>();
  /** Set from the press until the recording ends, and empty until the microphone is heard. */
  const [levels, setLevels] = useState<number[]>();
  const [problem, setProblem] = useState<string>();
  const active = useRef<Promise<Microphone | undefined>>(undefined);
  const say = (note: Note) => setProblem(t(`messages.voice.note.${note}`));

  const found = unsaved ?? stored;
  const recording = levels || found?.id === settledId ? undefined : found;

  function start() {
    if (active.current) return;
    pauseVoice();
    setProblem(undefined);
    setLevels([]);
    const opening: Promise<Microphone | undefined> = openMicrophone({
      onSound(heard) {
        if (active.current !== opening) return;
        setLevels(heard);
        // If the device is full, `stop` says so.
        if (heard.length % SAVE_EVERY_CHUNKS === 0) saveSoFar(opening).catch(console.warn);
      },
      onEnd: (cause) => void stop(cause),
    }).catch((error) => {
      if (active.current === opening) active.current = undefined;
      setLevels(undefined);
      say(noteOf(error));
      return undefined;
    });
    active.current = opening;
  }

  async function saveSoFar(opening: Promise<Microphone | undefined>) {
    const soFar = await (await opening)?.soFar();
    if (active.current === opening) await sync.saveDraft(key, soFar);
  }

  async function finish(): Promise<Recording | undefined> {
    const opening = active.current;
    active.current = undefined;
    return (await opening)?.finish();
  }

  async function stop(cause?: Ending) {
    const made = await finish();
    if (!made) return;
    setLevels(undefined);
    if (made.seconds < SHORTEST_SECONDS) return say('short');
    setUnsaved(made);
    if (cause) say(cause);
    await sync.saveDraft(key, made).catch(() => say('unsaved'));
  }

  async function discard() {
    setProblem(undefined);
    setSettledId(found?.id);
    setLevels(undefined);
    const made = await finish();
    if (made) setSettledId(made.id);
    await sync.deleteDraft(key).catch(({ message }: Error) => setProblem(message));
  }

  async function send() {
    if (!recording) return;
    const { id, waveform } = recording;
    setProblem(undefined);
    setSettledId(id);
    const action = detailAction(chat, { kind: 'voice', voiceId: id, waveform }, t);
    await sync.sendVoice(recording, action, key).catch(({ message }: Error) => {
      setSettledId(undefined);
      setProblem(message);
    });
  }

  // Once stored, the draft is the truth, which another tab may send or delete.
  useEffect(() => {
    const isStored = stored?.bytes.byteLength === unsaved?.bytes.byteLength;
    if (unsaved && (unsaved.id === settledId || (unsaved.id === stored?.id && isStored))) {
      setUnsaved(undefined);
    }
  }, [stored, unsaved, settledId]);

  // biome-ignore lint/correctness/useExhaustiveDependencies: leaving the thread keeps the recording as its draft
  useEffect(() => () => void stop(), []);

  return { levels, recording, problem, start, stop: () => stop(), discard, send };
}

export type Recorder = ReturnType<typeof useRecorder>;
