import {
  type ReactNode,
  useCallback,
  useLayoutEffect,
  useState,
  useSyncExternalStore,
} from 'react';
import { type IntlConfig, IntlProvider } from 'react-intl';
import { directionOf, type Locale } from '#domain/locales.ts';
import { toast } from '../toast.ts';
import { areasInUse, hasTexts, loadedTexts, loadTexts } from './catalogues.ts';
import { rememberLanguage } from './language-choice.ts';
import { surviveTranslation } from './survive-translation.ts';
import { LocaleContext } from './use-locale.ts';

interface Props {
  initialLocale: Locale;
  children: ReactNode;
}

export function TextsProvider({ initialLocale, children }: Props) {
  const [locale, setLocale] = useState(initialLocale);
  const texts = useSyncExternalStore(loadedTexts.subscribe, loadedTexts.get, loadedTexts.get);

  useLayoutEffect(() => {
    document.documentElement.lang = locale;
    document.documentElement.dir = directionOf(locale);
  }, [locale]);

  useLayoutEffect(surviveTranslation, []);

  const chooseLocale = useCallback(async (chosen: Locale, { adopted = false } = {}) => {
    try {
      await loadTexts(chosen, [...areasInUse]);
    } catch {
      return toast.error({ id: 'ui.loadFailed' });
    }
    rememberLanguage(chosen, adopted);
    setLocale(chosen);
  }, []);

  // A text from an area that nobody declared is late rather than lost.
  const onError = useCallback<NonNullable<IntlConfig['onError']>>(
    (error) => {
      const id = 'descriptor' in error ? error.descriptor?.id : undefined;
      const areas = id?.split('.', 1) ?? [];
      if (hasTexts(locale, areas)) console.error(error);
      else loadTexts(locale, areas).catch(console.error);
    },
    [locale],
  );

  return (
    <LocaleContext value={chooseLocale}>
      <IntlProvider locale={locale} messages={texts[locale]} onError={onError}>
        {children}
      </IntlProvider>
    </LocaleContext>
  );
}
