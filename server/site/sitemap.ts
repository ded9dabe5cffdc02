import type { FastifyInstance, FastifyReply } from 'fastify';
import { sql } from 'kysely';
import { LANGUAGE_PARAMETER, LOCALES, languageOf } from '#domain/locales.ts';
import { shopPath } from '#domain/shops/shop-links.ts';
import { publishedStorefronts } from '#server/modules/identity/users/shop-owners.ts';
import { ownersBeingHidden } from '#server/modules/listings/listing-rows.ts';
import type { Context } from '#server/platform/context.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { loadRenderer } from './renderer.ts';

/** The format allows 50,000; fewer keep one request short. */
export const LISTINGS_PER_SITEMAP = 5000;

const NAMESPACE = 'xmlns="http://www.sitemaps.org/schemas/sitemap/0.9"';

function sendXml(reply: FastifyReply, root: 'urlset' | 'sitemapindex', entries: string[]) {
  const xml = `<?xml version="1.0" encoding="UTF-8"?>\n<${root} ${NAMESPACE}>\n${entries.join('\n')}\n</${root}>\n`;
  return reply
    .header('cache-control', 'public, max-age=3600')
    .type('application/xml; charset=utf-8')
    .send(xml);
}

function numbered(name: string, total: number): string[] {
  const length = Math.ceil(total / LISTINGS_PER_SITEMAP);
  return Array.from({ length }, (_, index) => `${name}-${index + 1}`);
}

/** Only our own paths, ids and times go in, so nothing needs escaping. */
export function addSitemap(app: FastifyInstance, { db, settings }: Context): void {
  const loc = (path: string) => `<loc>${settings.PUBLIC_URL}${path}</loc>`;
  const approved = () =>
    db
      .selectFrom('listings')
      .where('status', '=', 'approved')
      .where('hidden', '=', 0)
      .where('owner_id', 'not in', ownersBeingHidden(db));

  app.get('/robots.txt', (_request, reply) => {
    const lines = ['User-agent: *', 'Disallow: /api/', 'Disallow: /shell.html', ''];
    const text = [...lines, `Sitemap: ${settings.PUBLIC_URL}/sitemap.xml`, ''].join('\n');
    return reply.type('text/plain; charset=utf-8').send(text);
  });

  app.get('/sitemap.xml', async (_request, reply) => {
    const total = sql<number>`count(*)`.as('total');
    const shops = await publishedStorefronts(db).select(total).executeTakeFirstOrThrow();
    const ads = await approved().select(total).executeTakeFirstOrThrow();
    const names = ['pages', ...numbered('shops', shops.total), ...numbered('listings', ads.total)];
    const entries = names.map((name) => `<sitemap>${loc(`/sitemaps/${name}.xml`)}</sitemap>`);
    return sendXml(reply, 'sitemapindex', entries);
  });

  app.get('/sitemaps/pages.xml', async (_request, reply) => {
    const { indexablePaths } = await loadRenderer();
    const paths = indexablePaths().flatMap((path) => [
      path,
      ...LOCALES.map((locale) => `${path}?${LANGUAGE_PARAMETER}=${languageOf(locale)}`),
    ]);
    const entries = paths.map((path) => `<url>${loc(path)}</url>`);
    return sendXml(reply, 'urlset', entries);
  });

  app.get<{ Params: { page: string } }>(
    '/sitemaps/shops-:page(^[1-9]\\d{0,5}).xml',
    async (request, reply) => {
      const rows = await publishedStorefronts(db)
        .select('shop_handle')
        .orderBy('shop_handle')
        .limit(LISTINGS_PER_SITEMAP)
        .offset((Number(request.params.page) - 1) * LISTINGS_PER_SITEMAP)
        .execute();
      if (rows.length === 0) throw new Refusal(404, 'not_found');
      const entries = rows.map((row) => `<url>${loc(shopPath(row.shop_handle ?? ''))}</url>`);
      return sendXml(reply, 'urlset', entries);
    },
  );

  app.get<{ Params: { page: string } }>(
    '/sitemaps/listings-:page(^[1-9]\\d{0,5}).xml',
    async (request, reply) => {
      const rows = await approved()
        .select(['id', 'updated_at'])
        .orderBy('id')
        .limit(LISTINGS_PER_SITEMAP)
        .offset((Number(request.params.page) - 1) * LISTINGS_PER_SITEMAP)
        .execute();
      if (rows.length === 0) throw new Refusal(404, 'not_found');
      const entries = rows.map(
        ({ id, updated_at }) =>
          `<url>${loc(`/listings/${id}`)}<lastmod>${updated_at}</lastmod></url>`,
      );
      return sendXml(reply, 'urlset', entries);
    },
  );
}
