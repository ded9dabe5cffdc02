import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, type Locator, type Page } from '@playwright/test';
import { chromiumLaunch } from './browser-launch.ts';
import { tones, wavOf } from './voice.ts';

/** What the fake microphone hears, over and over: each pitch for half a second. */
export const TUNE = [400, 700, 1100];

/** For `test.use({ launchOptions: withMicrophone() })`. A page also needs the `microphone` permission. */
export function withMicrophone() {
  const folder = resolve('node_modules/.cache/joutia');
  const [partial, path] = [`${folder}/${process.pid}.wav`, `${folder}/microphone.wav`];
  mkdirSync(folder, { recursive: true });
  writeFileSync(partial, wavOf(tones(TUNE, 0.5, 48_000), 48_000));
  renameSync(partial, path);
  return chromiumLaunch(
    '--use-fake-device-for-media-stream',
    `--use-file-for-fake-audio-capture=${path}`,
  );
}

export const talkButton = (page: Page, step: 'record' | 'stop' | 'send') =>
  page.locator(`[data-talk=${step}]`);
export const voiceBubbles = (page: Page) => page.locator('[data-message] [data-voice]');

export async function recordedAtLeast(page: Page, seconds: number) {
  const clock = page.locator('[data-recording]');
  const recorded = async () => Number(/0:(\d\d)/.exec(await clock.innerText())[1]);
  await expect.poll(recorded, { intervals: [100] }).toBeGreaterThanOrEqual(seconds);
}

/** Presses the microphone button and keeps it down. */
export async function holdToTalk(page: Page, seconds: number) {
  await talkButton(page, 'record').hover();
  await page.mouse.down();
  await recordedAtLeast(page, seconds);
}

/** Holds, talks, lets go and sends, in any language. */
export async function sendVoiceMessage(page: Page, seconds = 1) {
  await holdToTalk(page, seconds);
  await page.mouse.up();
  await talkButton(page, 'send').click();
}

/** Presses Play, and gives the strongest pitch of each tenth of a second of the sound that plays. */
export async function pitchesPlayed(player: Locator): Promise<number[]> {
  await player.page().evaluate(() => {
    const create = URL.createObjectURL;
    globalThis.blobs = new Map();
    URL.createObjectURL = (blob) => {
      const url = create(blob);
      globalThis.blobs.set(url, blob);
      return url;
    };
  });
  await player.getByRole('button').first().click();
  const audio = player.locator('audio');
  await expect.poll(() => audio.evaluate(({ played }) => played.length)).toBeGreaterThan(0);
  return audio.evaluate(async ({ src }) => {
    const [rate, size] = [16_000, 1600];
    const bytes = await globalThis.blobs.get(src).arrayBuffer();
    const sound = await new OfflineAudioContext(1, 1, rate).decodeAudioData(bytes);
    const pitches = [];
    for (let start = 0; start + size <= sound.length; start += size) {
      const samples = sound.getChannelData(0).subarray(start, start + size);
      let strongest = { pitch: 0, strength: 1 };
      for (let pitch = 100; pitch <= 3000; pitch += 50) {
        const along = (wave) =>
          samples.reduce(
            (sum, value, at) => sum + value * wave((2 * Math.PI * pitch * at) / rate),
            0,
          );
        const strength = Math.hypot(along(Math.sin), along(Math.cos));
        if (strength > strongest.strength) strongest = { pitch, strength };
      }
      pitches.push(strongest.pitch);
    }
    return pitches;
  });
}
