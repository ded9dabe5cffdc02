import { createContext, use } from 'react';
import { Route, Router } from 'wouter';
import { navigate } from 'wouter/use-browser-location';
import type { Locale } from '#domain/locales.ts';
import { ServerAnswersContext } from '#src/data/server-data.ts';
import { useSyncedMarket } from '#src/data/synced-market.ts';
import { useAccountLanguage } from '#src/data/use-account-language.ts';
import { ErrorBoundary } from '#src/features/errors/error-boundary.tsx';
import { ErrorPage } from '#src/features/errors/error-page.tsx';
import { SiteContext, useLatestSite } from '#src/ui/site.ts';
import { Spinner } from '#src/ui/spinner.tsx';
import { TextsProvider } from '#src/ui/texts/texts-provider.tsx';
import { useLocale } from '#src/ui/texts/use-locale.ts';
import { Toaster } from '#src/ui/toaster.tsx';
import { MarketContext } from '#src/ui/use-market.ts';
import { Layout } from './layouts/layout.tsx';
import { Guard } from './navigation/guard.tsx';
import { loadedPage } from './navigation/load-route.ts';
import { matchRoute } from './navigation/match-route.ts';
import { useArrival } from './navigation/use-arrival.ts';
import { useLinkPreloading } from './navigation/use-link-preloading.ts';
import { type Place, useShownLocation } from './navigation/use-shown-location.ts';
import type { PageState } from './page-state.ts';
import type { AppRoute } from './routes.ts';
import { SyncBridge } from './sync-bridge.tsx';

const NO_ANSWERS = {};

interface Props extends PageState {
  locale: Locale;
  place: Place;
}

export function App({
  locale,
  place,
  isShell = false,
  market: excerpt,
  site,
  answers = NO_ANSWERS,
}: Props) {
  const market = useSyncedMarket(excerpt, isShell);
  return (
    <MarketContext value={market}>
      <SiteContext value={useLatestSite(site)}>
        <ServerAnswersContext value={answers}>
          <TextsProvider initialLocale={locale}>
            <Screen first={place} />
            <SyncBridge />
            <Toaster />
          </TextsProvider>
        </ServerAnswersContext>
      </SiteContext>
    </MarketContext>
  );
}

// Links and pages follow the location that is shown, rather than the one still loading.
// Every link reads the path, so a change of the query alone must not reach them.
const ShownPath = createContext('/');
const ShownSearch = createContext('');
const useShownPath = (): [string, typeof navigate] => [use(ShownPath), navigate];
const useShownSearch = () => use(ShownSearch);

function Screen({ first }: { first: Place }) {
  const { locale } = useLocale();
  const { shown, loading, failed } = useShownLocation(first, locale);
  useArrival(shown);
  useLinkPreloading(locale);
  useAccountLanguage();

  const { route } = matchRoute(shown.path);
  return (
    <ShownPath value={shown.path}>
      <ShownSearch value={shown.search}>
        <Router hook={useShownPath} searchHook={useShownSearch}>
          <Layout kind={route?.layout ?? 'default'} loading={loading}>
            <ErrorBoundary key={shown.path}>
              {failed ? <ErrorPage /> : <RoutePage route={route} />}
            </ErrorBoundary>
          </Layout>
        </Router>
      </ShownSearch>
    </ShownPath>
  );
}

function RoutePage({ route }: { route: AppRoute | undefined }) {
  if (!route) return <ErrorPage status={404} />;
  const Content = loadedPage(route)?.default ?? Spinner;
  return (
    <Route path={route.path}>
      <Guard access={route.access}>
        <Content />
      </Guard>
    </Route>
  );
}
