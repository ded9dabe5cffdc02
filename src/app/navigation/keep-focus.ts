// Asking for boxes, as older browsers must, lays out even what `content-visibility` skips.
const isShown = (element: Element) =>
  element.checkVisibility?.() ?? element.getClientRects().length > 0;

function takesFocus(element: HTMLElement): boolean {
  const lend = !element.hasAttribute('tabindex');
  const giveBack = () => lend && element.removeAttribute('tabindex');
  if (lend) element.tabIndex = -1;
  element.focus({ preventScroll: true });
  const took = document.activeElement === element;
  if (took) element.addEventListener('blur', giveBack, { once: true });
  else giveBack();
  return took;
}

/**
 * A button often leaves the page once it has done its job, and the browser then drops the focus on
 * the body, where a screen reader loses its place. This hands it to what stood around the button.
 */
export function keepFocus(): void {
  let trail: HTMLElement[] = [];
  let frame = 0;

  addEventListener('focusin', (event) => {
    const path = event.composedPath().filter((node) => node instanceof HTMLElement);
    trail = path.slice(0, path.indexOf(document.body));
  });

  function rescue() {
    const [last, ...around] = trail;
    const { activeElement, body } = document;
    if (!last || (activeElement !== body && activeElement !== last) || isShown(last)) return;
    trail = [];
    around.some((element) => isShown(element) && takesFocus(element));
  }

  // A frame later, so that a page which knows a better place for the focus goes first.
  new MutationObserver(() => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(rescue);
  }).observe(document.body, { childList: true, subtree: true });
}
