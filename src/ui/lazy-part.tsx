import { type ComponentType, type ReactNode, useEffect, useState } from 'react';
import { hasTexts, loadTexts } from './texts/catalogues.ts';
import { useLocale } from './texts/use-locale.ts';
import { useHydrated } from './use-hydrated.ts';

/**
 * A component that loads with its text areas once it is on screen, never on the server. Unlike
 * React.lazy it cannot break the page around it: without a network it stays as its fallback, and
 * tries again when the network is back.
 */
export function lazyPart<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  areas: readonly string[] = [],
) {
  let Loaded: ComponentType<Props> | undefined;

  return function LazyPart(props: Props & { fallback?: ReactNode }) {
    const { locale } = useLocale();
    const hydrated = useHydrated();
    const [ready, setReady] = useState(() => Boolean(Loaded) && hasTexts(locale, areas));

    useEffect(() => {
      if (ready) return;
      const attempt = () =>
        Promise.all([load(), loadTexts(locale, areas)]).then(([component]) => {
          Loaded = component;
          setReady(true);
        }, console.warn);
      void attempt();
      addEventListener('online', attempt);
      return () => removeEventListener('online', attempt);
    }, [ready, locale]);

    return hydrated && ready && Loaded ? <Loaded {...props} /> : props.fallback;
  };
}
