import type { MouseEvent } from 'react';

/** Longer than the gap in a double tap, and shorter than it takes to read a row and aim again. */
const REST_MS = 450;
const timers = new WeakMap<Element, ReturnType<typeof setTimeout>>();

function rest(area: Element) {
  area.setAttribute('data-resting', '');
  clearTimeout(timers.get(area));
  timers.set(
    area,
    setTimeout(() => area.removeAttribute('data-resting'), REST_MS),
  );
}

/**
 * Props for an element whose buttons change what lies under the finger, as when a row leaves its
 * list. After a tap on one of them, its buttons and links ignore pointers for a moment (see
 * `data-resting` in base.css), so that a double tap is one action. The element must outlive the
 * change. The keyboard, a button that opens a menu and one marked `data-repeatable` start no rest.
 */
export const oneTap = {
  onClickCapture({ target, currentTarget: area, detail: clicks }: MouseEvent) {
    const button = target instanceof Element && target.closest('button');
    if (clicks === 0 || !button || button.matches('[popovertarget], [data-repeatable]')) return;
    rest(area);
  },
};

/**
 * Props for a control that is gone by the second tap, so the whole page rests: a dialog's last
 * button, or a link to a screen whose buttons act at once, such as a thread with an offer to accept.
 */
export const oneTapAway = {
  onClickCapture({ detail: clicks }: MouseEvent) {
    if (clicks > 0) rest(document.body);
  },
};
