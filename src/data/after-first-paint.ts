const HIDDEN_TAB_WAIT_MS = 200;
let painted: Promise<void> | undefined;

/** A hidden tab never paints, so a timer stands in for it. */
export function afterFirstPaint(): Promise<void> {
  painted ??= new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, HIDDEN_TAB_WAIT_MS);
  });
  return painted;
}
