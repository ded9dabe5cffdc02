import '#src/ui/styles/global.css';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { chooseLocale, LANGUAGE_PARAMETER, localeOfTag } from '#domain/locales.ts';
import { LANGUAGE_COOKIE } from '#domain/storage-keys.ts';
import { followHistory } from '#src/data/history-entry.ts';
import { catchInstallEvent } from '#src/features/install/install-event.ts';
import { readPreference, savePreference } from '#src/ui/preference-cookie.ts';
import { App } from './app.tsx';
import { keepFocus } from './navigation/keep-focus.ts';
import { isRouteLoaded, loadRoute } from './navigation/load-route.ts';
import { matchRoute } from './navigation/match-route.ts';
import type { PageState } from './page-state.ts';

/** Vite's development server embeds no state. */
async function askForState(): Promise<PageState> {
  const ask = async (path: string) => (await (await fetch(`/api${path}`)).json()).data;
  return { site: await ask('/site'), market: await ask('/market') };
}

async function start(root: HTMLElement): Promise<void> {
  const embedded = document.getElementById('page-state')?.textContent;
  const state: PageState = embedded ? JSON.parse(embedded) : await askForState();
  const place = { path: location.pathname, search: location.search };
  const asked = localeOfTag(new URLSearchParams(place.search).get(LANGUAGE_PARAMETER) ?? undefined);
  if (asked) savePreference(LANGUAGE_COOKIE, asked);
  const locale =
    state.locale ?? asked ?? chooseLocale(readPreference(LANGUAGE_COOKIE), navigator.languages);

  // On a failure the app starts all the same: it tries again, then reloads or says so.
  const { route } = matchRoute(place.path);
  await loadRoute(route, locale).catch(console.warn);

  const app = <App {...state} locale={locale} place={place} />;
  if (root.firstElementChild && isRouteLoaded(route, locale)) hydrateRoot(root, app);
  else createRoot(root).render(app);
}

const root = document.getElementById('root');
// A browser without cascade layers is too old. It keeps the server's page: see old-browser.css.
if (root && 'CSSLayerBlockRule' in window) {
  catchInstallEvent();
  followHistory();
  void start(root);
  keepFocus();
}
