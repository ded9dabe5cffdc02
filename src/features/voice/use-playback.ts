import { useEffect, useRef, useState } from 'react';
import { VOICE_TYPE } from '#domain/messages/voice.ts';
import { isUnreachable } from '#domain/sync/sync-error.ts';

/** Gives null for a recording that is gone. */
export type LoadVoice = () => Promise<ArrayBuffer | null>;

const SPEEDS = [1, 1.5, 2];

/** Only one recording is heard at a time. */
let current: HTMLAudioElement | null = null;

export function pauseVoice(): void {
  current?.pause();
}

/** Plays from a blob address, for which the browser itself answers byte ranges, offline too. */
export function usePlayback(load: LoadVoice) {
  const audio = useRef<HTMLAudioElement>(null);
  const [state, setState] = useState<'paused' | 'loading' | 'playing'>('paused');
  const [problem, setProblem] = useState<'gone' | 'offline' | 'failed'>();
  const [position, setPosition] = useState(0);
  const [speed, setSpeed] = useState(1);

  useEffect(() => {
    const element = audio.current;
    return () => URL.revokeObjectURL(element?.src ?? '');
  }, []);

  async function play(element: HTMLAudioElement) {
    if (current !== element) pauseVoice();
    current = element;
    if (!element.src) {
      // iOS lets an element play later only if the tap itself has touched it.
      element.load();
      setState('loading');
      const bytes = await load().finally(() => setState('paused'));
      if (!bytes) return setProblem('gone');
      if (current !== element || !element.isConnected) return;
      element.src = URL.createObjectURL(new Blob([bytes], { type: VOICE_TYPE }));
      element.currentTime = position;
    }
    await element.play();
  }

  function showFailure(error: Error) {
    // A pause that comes before playing has begun is no failure.
    if (error.name !== 'AbortError') setProblem(isUnreachable(error) ? 'offline' : 'failed');
  }

  function seek(seconds: number) {
    setPosition(seconds);
    if (audio.current?.src) audio.current.currentTime = seconds;
  }

  return {
    ...{ state, problem, position, speed, seek },
    toggle() {
      setProblem(undefined);
      if (state === 'playing') audio.current?.pause();
      else if (audio.current) play(audio.current).catch(showFailure);
    },
    nextSpeed() {
      const next = SPEEDS[SPEEDS.indexOf(speed) + 1] ?? 1;
      setSpeed(next);
      if (audio.current) audio.current.playbackRate = audio.current.defaultPlaybackRate = next;
    },
    audioProps: {
      ref: audio,
      onPlay: () => setState('playing'),
      onPause: () => setState('paused'),
      onEnded: () => seek(0),
      onTimeUpdate: () => audio.current?.src && setPosition(audio.current.currentTime),
    },
  };
}
