import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { LANGUAGE_PARAMETER, localeOfTag } from '#domain/locales.ts';
import { excerptOf, shellExcerptOf } from '#domain/market/excerpt.ts';
import type { Site } from '#domain/market/site.ts';
import { SHARE_LOST_PATH, SHARED } from '#domain/push/worker-messages.ts';
import { LANGUAGE_COOKIE } from '#domain/storage-keys.ts';
import { THEME_COOKIE, themeOf } from '#domain/themes.ts';
import { DAY_MS, LANGUAGE_COOKIE_DAYS, SECOND_MS } from '#domain/timing.ts';
import { readSite } from '#server/modules/market/brand/read-site.ts';
import { currentMarket } from '#server/modules/market/market-store.ts';
import type { Context } from '#server/platform/context.ts';
import { localeOf } from '#server/platform/http/request-locale.ts';
import { contentSecurityPolicy } from '#server/platform/http/security-headers.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { type ClientBuild, readClientBuild, WEB_MANIFEST } from './client-build.ts';
import { colourSource, pageDocument, shellDocument } from './document.ts';
import { loadRenderer } from './renderer.ts';
import { webManifestOf } from './web-manifest.ts';

/**
 * Otherwise Safari keeps a page that was left, for Back. It freezes the page and its worker even in
 * the middle of a transaction, which locks the device's database for the next page.
 */
const NOT_KEPT = 'no-store';

/** A miss here is answered briefly: nobody reads it as a page. */
const NOT_PAGES = /^\/(api|assets|photos)\//;

export function addPageRoutes(app: FastifyInstance, context: Context): void {
  const { db, settings } = context;
  let knownBuild: ClientBuild | undefined;
  const clientBuild = async () => (knownBuild ??= await readClientBuild());

  const sendDocument = (reply: FastifyReply, site: Site, html: string) =>
    reply
      .header('content-security-policy', contentSecurityPolicy(settings, colourSource(site)))
      .type('text/html; charset=utf-8')
      .send(html);

  app.get('/shell.html', async (_request, reply) => {
    const site = await readSite(context);
    const html = shellDocument(await clientBuild(), {
      site,
      isShell: true,
      market: shellExcerptOf(await currentMarket(db)),
    });
    return sendDocument(reply.header('cache-control', NOT_KEPT), site, html);
  });

  app.get(`/${WEB_MANIFEST}`, async (_request, reply) => {
    const json = JSON.stringify(
      webManifestOf((await clientBuild()).webManifest, await readSite(context)),
    );
    return reply
      .header('cache-control', 'no-cache')
      .type('application/manifest+json; charset=utf-8')
      .send(json);
  });

  // The service worker takes what other apps share. Without one, the body is left unread.
  const leadToForm = async (_request: FastifyRequest, reply: FastifyReply) =>
    reply.redirect(SHARE_LOST_PATH, 303);
  app.post(SHARED.key, { onRequest: leadToForm }, leadToForm);

  app.get('/*', async (request, reply) => {
    if (NOT_PAGES.test(request.url)) throw new Refusal(404, 'not_found');
    const [, path = '/', search = ''] = /^([^?]*)(\?.+)?/.exec(request.url) ?? [];
    const locale = chooseLanguage(request, reply, search);
    const site = await readSite(context);
    const market = await currentMarket(db);
    const { renderPage } = await loadRenderer();

    async function ask(apiPath: string) {
      const answer = await app.inject({
        url: `/api${apiPath}`,
        remoteAddress: request.ip,
        headers: { 'accept-language': locale, 'user-agent': request.headers['user-agent'] },
      });
      return { status: answer.statusCode, body: answer.json() };
    }

    const asked = { path, search, locale, site, market, publicUrl: settings.PUBLIC_URL, ask };
    const page = await renderPage(asked).catch((error) => {
      // The browser gets the empty shell and draws the page, or its own error page.
      request.log.error({ err: error }, 'A page could not be rendered');
      return { status: 500, state: { locale, site, market: excerptOf(market) }, sources: [] };
    });
    const theme = themeOf(request.cookies[THEME_COOKIE]);
    reply
      .status(page.status)
      .headers({ 'cache-control': `private, ${NOT_KEPT}`, vary: 'Accept-Language, Cookie' });
    return sendDocument(reply, site, pageDocument(await clientBuild(), page, locale, theme));
  });
}

/** A language named in the address wins, and is remembered for the links that follow. */
function chooseLanguage(request: FastifyRequest, reply: FastifyReply, search: string) {
  const named = localeOfTag(new URLSearchParams(search).get(LANGUAGE_PARAMETER) ?? undefined);
  if (!named) return localeOf(request);
  const maxAge = (LANGUAGE_COOKIE_DAYS * DAY_MS) / SECOND_MS;
  reply.setCookie(LANGUAGE_COOKIE, named, { maxAge, path: '/', sameSite: 'lax' });
  return named;
}
