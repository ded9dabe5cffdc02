import { createContext, use, useSyncExternalStore } from 'react';
import { DEFAULT_SITE, DEFAULT_SITE_NAME, type Site, writtenText } from '#domain/market/site.ts';
import { createStore } from './store.ts';
import { useLocale } from './texts/use-locale.ts';
import { useText } from './texts/use-text.ts';

export const SiteContext = createContext(DEFAULT_SITE);

/** Set when the server has a later version than the one that came with the page. */
export const laterSite = createStore<Site | undefined>(undefined);

export function useLatestSite(first: Site): Site {
  return useSyncExternalStore(laterSite.subscribe, laterSite.get, () => undefined) ?? first;
}

export function useSite(): Site {
  return use(SiteContext);
}

/** The operator's name for the site, or ours in the reader's script. */
export function useSiteName(): string {
  const t = useText();
  const { name } = useSite();
  return name === DEFAULT_SITE_NAME ? t('ui.brand') : name;
}

/** Empty unless an admin wrote one. */
export function useTagline(): string {
  return writtenText(useSite().tagline, useLocale().language);
}
