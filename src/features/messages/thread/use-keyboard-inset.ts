import { useEffect, useRef } from 'react';

/** Safari lays its keyboard over the page instead of shrinking it, so the pane makes the room itself. */
export function useKeyboardInset() {
  const pane = useRef<HTMLElement>(null);
  useEffect(() => {
    const viewport = window.visualViewport;
    if (!viewport) return;
    const fit = () => {
      const covered = document.documentElement.clientHeight - viewport.height * viewport.scale;
      const inset = covered > 1 ? Math.round(covered) : 0;
      pane.current?.style.setProperty('padding-block-end', `${inset}px`);
      if (inset > 0) scrollTo(0, 0);
    };
    viewport.addEventListener('resize', fit);
    return () => viewport.removeEventListener('resize', fit);
  }, []);
  return pane;
}
