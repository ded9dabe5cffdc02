import { Mp3Encoder } from '@breezystack/lamejs';

/** 16-bit samples of these pitches in turn, in hertz. */
export function tones(pitches: number[], secondsEach: number, rate: number) {
  const each = Math.round(secondsEach * rate);
  return Int16Array.from({ length: pitches.length * each }, (_, index) => {
    const pitch = pitches[Math.floor(index / each)];
    return 12_000 * Math.sin((2 * Math.PI * pitch * index) / rate);
  });
}

/** An MP3 of one tone, in the app's own format. */
export function mp3Of(seconds: number, pitch = 440) {
  const encoder = new Mp3Encoder(1, 16_000, 32);
  const frames = Buffer.from(encoder.encodeBuffer(tones([pitch], seconds, 16_000)));
  return Buffer.concat([frames, Buffer.from(encoder.flush())]);
}

export function wavOf(samples: Int16Array, rate: number) {
  const header = Buffer.alloc(44);
  header.write('RIFF');
  header.writeUInt32LE(36 + samples.byteLength, 4);
  header.write('WAVEfmt ', 8);
  header.writeUInt32LE(16, 16);
  header.writeUInt16LE(1, 20); // PCM
  header.writeUInt16LE(1, 22); // mono
  header.writeUInt32LE(rate, 24);
  header.writeUInt32LE(rate * 2, 28);
  header.writeUInt16LE(2, 32);
  header.writeUInt16LE(16, 34);
  header.write('data', 36);
  header.writeUInt32LE(samples.byteLength, 40);
  return Buffer.concat([header, Buffer.from(samples.buffer)]);
}
