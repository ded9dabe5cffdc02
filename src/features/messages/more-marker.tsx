import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react';

interface Props {
  /** Where the list ends now. When it changes, a marker that is still near asks again. */
  edge: unknown;
  onNear: () => void;
  className?: string;
  children?: ReactNode;
}

/** Stands at one end of a list inside `[data-scroller]`, and asks for more as it comes near. */
export function MoreMarker({ edge, onNear, className, children }: Props) {
  const marker = useRef<HTMLDivElement>(null);
  const ask = useEffectEvent(onNear);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new observer reports at once whether the marker is still near
  useEffect(() => {
    if (!marker.current) return;
    const observer = new IntersectionObserver(
      (entries) => entries.at(-1)?.isIntersecting && ask(),
      {
        root: marker.current.closest('[data-scroller]'),
        rootMargin: '300px 0px',
      },
    );
    observer.observe(marker.current);
    return () => observer.disconnect();
  }, [edge]);
  return (
    <div ref={marker} className={className}>
      {children}
    </div>
  );
}
