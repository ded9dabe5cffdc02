import { WAVEFORM } from '#domain/limits.ts';

export const PROCESSOR = 'capture';
/** Enough for speech. */
export const SAMPLE_RATE = 16_000;
export const CHUNKS_PER_SECOND = 10;
export const CHUNK_SAMPLES = SAMPLE_RATE / CHUNKS_PER_SECOND;

const FULL_SCALE = 0x7fff;

/**
 * Turns the microphone's samples into 16-bit ones at our rate, each the mean of those that it
 * replaces. The encoder could resample, but gives silence for a 48 kHz source.
 */
export function downsampler(sourceRate: number, give: (sample: number) => void) {
  let [sum, count, elapsed] = [0, 0, 0];
  return (sample: number): void => {
    sum += sample;
    count++;
    elapsed += SAMPLE_RATE;
    if (elapsed < sourceRate) return;
    const mean = Math.max(-1, Math.min(1, sum / count));
    for (; elapsed >= sourceRate; elapsed -= sourceRate) give(Math.round(mean * FULL_SCALE));
    sum = count = 0;
  };
}

/** From 0 to 1. */
export function loudnessOf(chunk: Int16Array): number {
  const power = chunk.reduce((sum, sample) => sum + sample * sample, 0) / chunk.length;
  return Math.sqrt(power) / FULL_SCALE;
}

/** The loudest moment of each part, against the loudest of all. Near-silence stays low. */
export function waveformOf(levels: number[]): number[] {
  const loudest = Math.max(0.02, ...levels);
  const step = levels.length / WAVEFORM.bars;
  return Array.from({ length: WAVEFORM.bars }, (_, bar) => {
    const part = levels.slice(Math.floor(bar * step), Math.ceil((bar + 1) * step));
    return Math.round((Math.max(0, ...part) / loudest) * WAVEFORM.highest);
  });
}
