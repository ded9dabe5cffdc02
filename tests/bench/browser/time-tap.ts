import type { Locator, Page } from '@playwright/test';

/** A person's pause between two taps. */
const PAUSE_MS = 500;

/** From the click event to the end of the first frame that draws `selector` with `text`. */
export async function timeTap(page: Page, target: Locator, selector: string, text = '') {
  await page.waitForTimeout(PAUSE_MS);
  const { x, y, width, height } = await target.boundingBox();
  const timing = await page.evaluateHandle(
    ([selector, text]) => ({
      elapsed: new Promise<number>((resolve) => {
        let tappedAt = Number.NaN;
        addEventListener('click', (event) => (tappedAt = event.timeStamp), {
          capture: true,
          once: true,
        });
        const observer = new MutationObserver(() => {
          if (!document.querySelector(selector)?.textContent.includes(text)) return;
          observer.disconnect();
          // A task posted from a frame callback runs once that frame is painted.
          const painted = () => resolve(performance.now() - tappedAt);
          requestAnimationFrame(() => scheduler.postTask(painted, { priority: 'user-blocking' }));
        });
        observer.observe(document.body, { childList: true, subtree: true });
      }),
    }),
    [selector, text],
  );
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  return timing.evaluate(({ elapsed }) => elapsed);
}
