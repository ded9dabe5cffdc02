export const VOICE_TYPE = 'audio/mpeg';

/** Below /api. */
export const voicePath = (id: string) => `/voice/${id}`;
export const voiceUrl = (id: string) => `/api${voicePath(id)}`;

/** What the device makes of the microphone's sound. */
export interface Recording {
  id: string;
  /** An MP3. */
  bytes: ArrayBuffer;
  seconds: number;
  waveform: number[];
}
