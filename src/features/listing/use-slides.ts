import { type UIEvent, useRef, useState } from 'react';

/** A strip that scrolls one slide at a time, in either direction of reading. */
export function useSlides(first = 0) {
  const ref = useRef<HTMLDivElement>(null);
  const [shown, setShown] = useState(first);

  function onScroll({ currentTarget: strip }: UIEvent) {
    setShown(Math.round(Math.abs(strip.scrollLeft) / strip.clientWidth));
  }

  function show(at: number, behavior?: ScrollBehavior) {
    const strip = ref.current;
    if (!strip) return;
    const forward = getComputedStyle(strip).direction === 'rtl' ? -1 : 1;
    const count = strip.children.length;
    strip.scrollTo({ left: forward * ((at + count) % count) * strip.clientWidth, behavior });
  }

  return { strip: { ref, onScroll }, shown, show };
}
