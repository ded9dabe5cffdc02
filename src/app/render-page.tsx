import { renderToString } from 'react-dom/server';
import type { Locale } from '#domain/locales.ts';
import { excerptOf } from '#domain/market/excerpt.ts';
import type { Market } from '#domain/market/market.ts';
import type { Site } from '#domain/market/site.ts';
import type { ServerAnswer, ServerAnswers } from '#src/data/server-data.ts';
import { HeadListenerContext, type PageHead } from '#src/ui/page-head.ts';
import { catalogueFiles } from '#src/ui/texts/catalogues.ts';
import { App } from './app.tsx';
import { HeadTags } from './head-tags.tsx';
import { areasOf, loadedPage, loadRoute, pageFile } from './navigation/load-route.ts';
import { matchRoute } from './navigation/match-route.ts';
import type { PageState } from './page-state.ts';
import { ROUTES } from './routes.ts';

export interface PageRequest {
  path: string;
  /** With its question mark, or empty. */
  search: string;
  locale: Locale;
  site: Site;
  market: Market;
  publicUrl: string;
  /** Answers a path under /api as it would a guest. */
  ask(path: string): Promise<ServerAnswer>;
}

export interface RenderedPage {
  status: number;
  /** Both are HTML. A route that only the browser draws has neither. */
  head?: string;
  body?: string;
  frame?: PageHead['frame'];
  state: PageState;
  /** The source files that the browser will need, so that it can fetch them all at once. */
  sources: string[];
}

export function indexablePaths(): string[] {
  return ROUTES.filter(({ rendered, path }) => rendered && !path.includes(':')).map(
    ({ path }) => path,
  );
}

/** A page is about the category and city in its address, or else those of the ad that it shows. */
function excerptFor({ market, path, search }: PageRequest, answers: ServerAnswers): Market {
  const params = new URLSearchParams(search);
  const bodies = Object.values(answers) as ServerAnswer<{
    data?: { category?: string };
    facets?: { mainCategory?: string };
  }>[];
  const category = params.get('category') ?? bodies[0]?.body.data?.category;
  const mainCategory = bodies.find(({ body }) => body.facets)?.body.facets?.mainCategory;
  const cities = [...params.getAll('city'), ...params.getAll('typedCity')];
  return excerptOf(market, {
    answers: [answers, [...params]],
    categories: [category ?? '', mainCategory ?? ''],
    cities,
    hasFilters: ['browse', 'shop-id'].includes(matchRoute(path).route?.name ?? ''),
  });
}

export async function renderPage(request: PageRequest): Promise<RenderedPage> {
  const { path, search, locale, site } = request;
  const { route, params } = matchRoute(path);
  const sources = [...(route ? [pageFile(route)] : []), ...catalogueFiles(locale, areasOf(route))];
  if (route && !route.rendered) {
    return { status: 200, state: { locale, site, market: excerptOf(request.market) }, sources };
  }

  await loadRoute(route, locale);
  const serverData = route && loadedPage(route)?.serverData;
  const paths =
    serverData?.({ params, search: new URLSearchParams(search), market: request.market }) ?? [];
  const answered = await Promise.all(paths.map(async (at) => [at, await request.ask(at)] as const));
  const answers = Object.fromEntries(answered);
  const market = excerptFor(request, answers);
  const state = { locale, site, market, answers };

  let head: PageHead = { title: site.name };
  const body = renderToString(
    <HeadListenerContext value={(declared) => (head = declared)}>
      <App {...state} place={{ path, search }} />
    </HeadListenerContext>,
  );
  const dataStatus = answered[0]?.[1].status ?? 200;
  const status = dataStatus >= 400 ? dataStatus : (head.status ?? 200);
  const tags = <HeadTags {...request} head={{ ...head, noIndex: head.noIndex || status >= 400 }} />;
  return { status, head: renderToString(tags), body, frame: head.frame, state, sources };
}
