import { useCallback, useLayoutEffect, useRef, useState } from 'react';

const AT_END_PX = 48;

/**
 * Keeps a thread at its end while the reader is there, and otherwise keeps the message in view
 * where it is as others come and go around it. Safari has no scroll anchoring to do this.
 */
export function useKeptPlace(hasNewer: boolean) {
  const scroller = useRef<HTMLDivElement>(null);
  const place = useRef<{ row: HTMLElement; top: number; scrollTop: number }>(undefined);
  const following = useRef(true);
  const settledTop = useRef(0);
  const [atEnd, setAtEnd] = useState(true);

  function remember(box: HTMLElement) {
    settledTop.current = box.scrollTop;
    if (following.current) return;
    const rows = [...box.querySelectorAll<HTMLElement>('[data-message]')];
    const row = rows.find(({ offsetTop }) => offsetTop >= box.scrollTop) ?? rows.at(-1);
    place.current = row && { row, top: row.offsetTop, scrollTop: box.scrollTop };
  }

  function onScroll() {
    const box = scroller.current;
    // Our own scrolling is reported late, when the thread may have grown again.
    if (!box || box.scrollTop === settledTop.current) return;
    following.current =
      !hasNewer && box.scrollHeight - box.scrollTop - box.clientHeight < AT_END_PX;
    setAtEnd(following.current);
    remember(box);
  }

  function restore() {
    const box = scroller.current;
    if (!box) return;
    const { row, top = 0, scrollTop = 0 } = place.current ?? {};
    if (following.current) box.scrollTop = box.scrollHeight;
    else if (row?.isConnected && row.offsetTop !== top)
      box.scrollTop = scrollTop + row.offsetTop - top;
    remember(box);
  }

  useLayoutEffect(restore);

  // biome-ignore lint/correctness/useExhaustiveDependencies: runs on opening only, and `restore` reads nothing but refs
  useLayoutEffect(() => {
    const box = scroller.current;
    if (!box) return;
    const start = box.querySelector<HTMLElement>('[data-start]');
    if (start) {
      box.scrollTop = start.offsetTop - box.clientHeight / 3;
      onScroll();
    }
    // The keyboard and a growing composer change the height without a render.
    const observer = new ResizeObserver(restore);
    observer.observe(box);
    return () => observer.disconnect();
  }, []);

  // biome-ignore lint/correctness/useExhaustiveDependencies: `restore` reads nothing but refs
  const toEnd = useCallback(() => {
    if (following.current) return;
    following.current = true;
    setAtEnd(true);
    restore();
  }, []);

  return { scroller, onScroll, atEnd, toEnd };
}
