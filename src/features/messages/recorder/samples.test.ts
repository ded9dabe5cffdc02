import { expect, test } from 'vitest';
import { downsampler, SAMPLE_RATE, waveformOf } from './samples.ts';

test.each([8000, 16_000, 44_100, 48_000, 96_000])(
  'a second at %i Hz keeps its length and pitch',
  (rate) => {
    const samples = [];
    const take = downsampler(rate, (sample) => samples.push(sample));
    for (let at = 0; at < rate; at++) take(0.5 * Math.cos((2 * Math.PI * 440 * at) / rate));
    const rises = samples.filter((sample, at) => sample >= 0 && samples[at - 1] < 0);
    expect([samples.length, rises.length]).toEqual([SAMPLE_RATE, 440]);
  },
);

test('a waveform rises where the sound is, however short the recording', () => {
  expect(waveformOf([0, 0.3])).toEqual([...Array(16).fill(0), ...Array(16).fill(99)]);
});
