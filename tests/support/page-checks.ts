import { expect, type Page } from '@playwright/test';

const TARGET_PX = 44;

export async function expectNoSidewaysScroll(page: Page): Promise<void> {
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  const { width } = page.viewportSize();
  expect.soft(overflow, `sideways scroll at ${width} px on ${page.url()}`).toBeLessThanOrEqual(0);
}

/** Runs in the page. A label or a pseudo-element may give a small control its room. */
function smallTargets(size: number): string[] {
  const CONTROLS = 'a[href], button, input, select, textarea, summary, [role=tab], [role=option]';
  const isRoomy = ({ width, height }: DOMRect) => Math.min(width, height) >= size - 0.5;
  const isInSentence = (link: Element) =>
    getComputedStyle(link).display === 'inline' &&
    [...link.parentElement.childNodes].some((node) => node instanceof Text && node.data.trim());

  function takesTapsAround(control: HTMLElement): boolean {
    control.scrollIntoView({ block: 'center', inline: 'center' });
    const { x, y, width, height } = control.getBoundingClientRect();
    const hits = (dx: number, dy: number) =>
      control.contains(document.elementFromPoint(x + width / 2 + dx, y + height / 2 + dy));
    const reach = (dx: number, dy: number) => {
      let pixels = 0;
      while (pixels < size && hits(dx * (pixels + 0.5), dy * (pixels + 0.5))) pixels++;
      return pixels;
    };
    return Math.min(reach(1, 0) + reach(-1, 0), reach(0, 1) + reach(0, -1)) >= size - 1;
  }

  const scope = document.querySelector('dialog:modal') ?? document;
  return [...scope.querySelectorAll<HTMLInputElement>(CONTROLS)]
    .filter((control) => control.checkVisibility({ visibilityProperty: true }))
    .filter((control) => !control.disabled && !isInSentence(control))
    .filter((control) =>
      [control, ...(control.labels ?? [])].every((part) => !isRoomy(part.getBoundingClientRect())),
    )
    .filter((control) => !takesTapsAround(control))
    .map((control) => {
      const { width, height } = control.getBoundingClientRect();
      return `${Math.round(width)}×${Math.round(height)} ${control.outerHTML.slice(0, 160)}`;
    });
}

export async function expectRoomyTargets(page: Page): Promise<void> {
  const small = await page.evaluate(smallTargets, TARGET_PX);
  expect.soft(small, `targets under ${TARGET_PX} px on ${page.url()}`).toEqual([]);
}

/** The elements whose styles would move them, now or on a change. */
export function movingElements(page: Page): Promise<string[]> {
  return page.evaluate(() =>
    [...document.querySelectorAll('*')]
      .filter((element) =>
        [null, '::before', '::after']
          .map((part) => getComputedStyle(element, part))
          .some(
            ({ animationName, transitionDuration, scrollBehavior }) =>
              animationName !== 'none' || transitionDuration !== '0s' || scrollBehavior !== 'auto',
          ),
      )
      .map((element) => `${element.localName}.${element.className}`),
  );
}
