import { Mp3Encoder } from '@breezystack/lamejs';
import { expose } from 'comlink';
import { SAMPLE_RATE } from './samples.ts';

/** 240 kB a minute. */
const KILOBITS_PER_SECOND = 32;

const mp3 = new Mp3Encoder(1, SAMPLE_RATE, KILOBITS_PER_SECOND);
const parts: Uint8Array<ArrayBuffer>[] = [];

/** An MP3 is a run of frames, so what has been encoded so far is a file that plays. */
const encoder = {
  add(samples: Int16Array): void {
    parts.push(new Uint8Array(mp3.encodeBuffer(samples)));
  },
  flush(): void {
    parts.push(new Uint8Array(mp3.flush()));
  },
  bytes: () => new Blob(parts).arrayBuffer(),
};
export type Encoder = typeof encoder;

expose(encoder);
