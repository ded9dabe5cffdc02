import { startTransition, useEffect, useState } from 'react';

/** True until the component has been painted. A list draws only what is in view meanwhile. */
export function useFirstFrame(isReady = true): boolean {
  const [isFirst, setIsFirst] = useState(true);
  useEffect(() => {
    if (!isReady) return;
    const goOn = () => startTransition(() => setIsFirst(false));
    const frame = requestAnimationFrame(() => setTimeout(goOn));
    return () => cancelAnimationFrame(frame);
  }, [isReady]);
  return isFirst;
}
