import { CHUNK_SAMPLES, downsampler, PROCESSOR } from './samples.ts';

// The globals of an audio worklet, which TypeScript's DOM library lacks.
declare const sampleRate: number;
declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}
declare function registerProcessor(name: string, processor: typeof AudioWorkletProcessor): void;

/** Runs on the audio thread, so a busy page loses no sound. */
class Capture extends AudioWorkletProcessor {
  private readonly chunk = new Int16Array(CHUNK_SAMPLES);
  private filled = 0;
  private readonly addSample = downsampler(sampleRate, (sample) => {
    this.chunk[this.filled++] = sample;
    if (this.filled < CHUNK_SAMPLES) return;
    this.port.postMessage(this.chunk);
    this.filled = 0;
  });

  process(inputs: Float32Array[][]): boolean {
    for (const sample of inputs[0]?.[0] ?? []) this.addSample(sample);
    return true;
  }
}

registerProcessor(PROCESSOR, Capture);
