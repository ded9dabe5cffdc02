/** A ref for news that would otherwise open above the screen, far up a long preview. */
export function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'center' });
}
