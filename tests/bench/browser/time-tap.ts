import { setTimeout as sleep } from 'node:timers/promises';
import type { Locator, Page } from '@playwright/test';

/** A person's pause between two taps. */
const PAUSE_MS = 500;
const PATIENCE_MS = 30_000;

/** An element to wait for, with this text in it. A picture must also be decoded. */
type Sight = [selector: string, text?: string];

/** Runs in the page. */
function watchFor([sights, patience]: [Sight[], number]) {
  let tappedAt = Number.NaN;
  addEventListener('touchend', ({ timeStamp }) => (tappedAt = timeStamp), {
    capture: true,
    once: true,
  });
  const timeOf = ([selector, text = '']: Sight) =>
    new Promise<number>((resolve, reject) => {
      setTimeout(() => reject(new Error(`The tap did not show ${selector} ${text}`)), patience);
      // A task posted from a frame callback runs once that frame is painted.
      const painted = () => resolve(performance.now() - tappedAt);
      const awaitFrame = () =>
        requestAnimationFrame(() => scheduler.postTask(painted, { priority: 'user-blocking' }));
      new MutationObserver((_, observer) => {
        const found = document.querySelector(selector);
        if (!found?.textContent.includes(text)) return;
        observer.disconnect();
        if (found instanceof HTMLImageElement) found.decode().then(awaitFrame, reject);
        else awaitFrame();
      }).observe(document.body, { childList: true, subtree: true });
    });
  return { elapsed: Promise.all(sights.map(timeOf)) };
}

/** From the finger's lift to the end of the first frame that draws each of `sights`. */
export async function timeTap(page: Page, target: Locator, ...sights: Sight[]) {
  const { x, y, width, height } = await target.boundingBox();
  const timing = await page.evaluateHandle(watchFor, [sights, PATIENCE_MS]);
  // Asked for before the tap: Playwright's own script would otherwise run in the time measured.
  const elapsed = timing.evaluate(({ elapsed }) => elapsed);
  await sleep(PAUSE_MS);
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  return elapsed;
}
