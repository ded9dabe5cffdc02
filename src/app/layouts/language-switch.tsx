import { Languages } from 'lucide-react';
import { useLocation, useSearch } from 'wouter';
import { LANGUAGE_PARAMETER, LOCALES, type Locale, languageOf } from '#domain/locales.ts';
import { Menu, MenuLink } from '#src/ui/menu.tsx';
import { LOCALE_NAMES, useLocale } from '#src/ui/texts/use-locale.ts';
import { useText } from '#src/ui/texts/use-text.ts';

/** Real links, so that it works without JavaScript; with it, the page changes language in place. */
export function LanguageSwitch() {
  const t = useText();
  const { locale: current, setLocale } = useLocale();
  const [path, navigate] = useLocation();
  const search = useSearch();

  function addressIn(locale: Locale): string {
    const params = new URLSearchParams(search);
    params.set(LANGUAGE_PARAMETER, languageOf(locale));
    return `${path.replace(/^[/\\]+/, '/')}?${params}`;
  }

  function choose(locale: Locale) {
    void setLocale(locale);
    // An address that names the old language would bring it back on a reload.
    if (new URLSearchParams(search).has(LANGUAGE_PARAMETER)) {
      navigate(addressIn(locale), { replace: true });
    }
  }

  return (
    <Menu label={t('headers.language')} icon={Languages}>
      {LOCALES.map((locale) => (
        <MenuLink
          key={locale}
          href={addressIn(locale)}
          lang={locale}
          aria-current={locale === current}
          onClick={(event) => {
            event.preventDefault();
            choose(locale);
          }}
        >
          {LOCALE_NAMES[locale]}
        </MenuLink>
      ))}
    </Menu>
  );
}
