import { wrap } from 'comlink';
import { newId } from '#domain/ids.ts';
import { MAX_VOICE_SECONDS } from '#domain/limits.ts';
import type { Recording } from '#domain/messages/voice.ts';
import workletUrl from './capture-worklet.ts?worker&url';
import type { Encoder } from './encoder-worker.ts';
import { CHUNKS_PER_SECOND, loudnessOf, PROCESSOR, waveformOf } from './samples.ts';

export type Ending = 'interrupted' | 'longest';

interface Listener {
  /** The loudness of each tenth of a second so far. */
  onSound(levels: number[]): void;
  /** Nothing more will be recorded, and the listener should call `finish`. */
  onEnd(cause: Ending): void;
}

export interface Microphone {
  soFar(): Promise<Recording>;
  /** Frees the microphone. */
  finish(): Promise<Recording>;
}

async function startEncoder(signal: AbortSignal) {
  const worker = new Worker(new URL('./encoder-worker.ts', import.meta.url), { type: 'module' });
  signal.addEventListener('abort', () => worker.terminate());
  const encoder = wrap<Encoder>(worker);
  // Its first answer shows that its script has loaded.
  await new Promise((resolve, reject) => {
    worker.addEventListener('error', reject);
    encoder.bytes().then(resolve, reject);
  });
  return encoder;
}

/** Asks for the microphone and starts to record. */
export async function openMicrophone({ onSound, onEnd }: Listener): Promise<Microphone> {
  const stream = await navigator.mediaDevices.getUserMedia({ audio: true });
  const audio = new AudioContext();
  const listening = new AbortController();
  const encoding = new AbortController();
  function stopListening() {
    listening.abort();
    for (const track of stream.getTracks()) track.stop();
    audio.close().catch(console.warn);
  }

  const [encoder] = await Promise.all([
    startEncoder(encoding.signal),
    audio.audioWorklet.addModule(workletUrl),
    audio.resume(),
  ]).catch((error) => {
    stopListening();
    encoding.abort();
    throw error;
  });

  const id = newId();
  const levels: number[] = [];
  const capture = new AudioWorkletNode(audio, PROCESSOR, {
    channelCount: 1,
    channelCountMode: 'explicit',
  });
  capture.port.onmessage = ({ data }: MessageEvent<Int16Array>) => {
    if (listening.signal.aborted) return;
    void encoder.add(data);
    levels.push(loudnessOf(data));
    onSound([...levels]);
    if (levels.length >= MAX_VOICE_SECONDS * CHUNKS_PER_SECOND) onEnd('longest');
  };
  // Safari runs only the nodes that lead to the speakers. This one gives them silence.
  audio.createMediaStreamSource(stream).connect(capture).connect(audio.destination);

  // A call, an unplugged headset, a locked screen or another app.
  const { signal } = listening;
  const interrupt = () => onEnd('interrupted');
  for (const track of stream.getTracks()) {
    track.addEventListener('ended', interrupt, { signal });
    track.addEventListener('mute', interrupt, { signal });
  }
  audio.addEventListener('statechange', () => audio.state !== 'running' && interrupt(), { signal });
  document.addEventListener('visibilitychange', () => document.hidden && interrupt(), { signal });

  async function soFar(): Promise<Recording> {
    const measures = { seconds: levels.length / CHUNKS_PER_SECOND, waveform: waveformOf(levels) };
    return { id, ...measures, bytes: await encoder.bytes() };
  }

  return {
    soFar,
    async finish() {
      stopListening();
      await encoder.flush();
      return soFar().finally(() => encoding.abort());
    },
  };
}
