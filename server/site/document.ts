import { createHash } from 'node:crypto';
import { directionOf, type Locale } from '#domain/locales.ts';
import { type Site, versioned } from '#domain/market/site.ts';
import { OLDEST_BROWSERS } from '#domain/oldest-browsers.ts';
import { embeddedJson } from '#domain/text/embedded-json.ts';
import type { Theme } from '#domain/themes.ts';
import { wordsIn } from '#server/platform/texts.ts';
import type { RenderedPage } from '#src/app/render-page.tsx';
import { type ClientBuild, fontsOf, scriptsOf } from './client-build.ts';

const SLOTS = /<html[^>]*>|<title>.*?<\/title>|\/icons\/[\w.-]+|<div id="root"><\/div>/g;

interface Parts {
  attributes: string;
  head: string;
  body: string;
  notices?: string;
  state: RenderedPage['state'];
}

function colourRule({ colours }: Site): string {
  const declarations = Object.entries(colours).map(([name, colour]) => `${name}:${colour}`);
  return declarations.length > 0 ? `:root{${declarations.join(';')}}` : '';
}

/**
 * A site's colours stand in its pages, where they cost no request and are kept with the shell.
 * The content security policy admits that one rule by this source.
 */
export function colourSource(site: Site): string | undefined {
  const rule = colourRule(site);
  return rule ? `'sha256-${createHash('sha256').update(rule).digest('base64')}'` : undefined;
}

function titleOf({ name }: Site): string {
  return `<title>${name.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</title>`;
}

/** One pass, so that nothing a user wrote is ever read as a slot. */
function fill(template: string, { attributes, head, body, notices = '', state }: Parts): string {
  const colours = colourRule(state.site);
  return template.replace(SLOTS, (slot) => {
    if (slot.startsWith('<html')) return `<html ${attributes}>`;
    if (slot.startsWith('<title'))
      return head + (colours && `<style data-site-colours>${colours}</style>`);
    if (slot.startsWith('/icons/')) return versioned(slot, state.site);
    const json = `<script type="application/json" id="page-state">${embeddedJson(state)}</script>`;
    const root = `<div id="root">${body}</div>`;
    // After an empty root a notice is still at the top, and its link follows the skip link.
    return (body ? notices + root : root + notices) + json;
  });
}

/** Why a browser does no more than show ads. The stylesheet decides who sees `old-browser`. */
function noticesFor(locale: Locale, needsScript: boolean): string {
  const word = wordsIn(locale);
  const link = `<a href="/browse">${word('ui.errorPage.browse')}</a>`;
  const tooOld = word('noscript.oldBrowser', OLDEST_BROWSERS);
  if (!needsScript) return `<p class="old-browser">${tooOld}</p>`;
  const noScript = `<noscript><p>${word('noscript.needed')}</p><p>${link}</p></noscript>`;
  return `<p class="old-browser">${tooOld} ${link}</p>${noScript}`;
}

export function pageDocument(build: ClientBuild, page: RenderedPage, locale: Locale, theme: Theme) {
  // A rendered page can be read without its scripts, so they give way to its photos.
  const priority = page.body ? ' fetchpriority="low"' : '';
  const fonts = fontsOf(build, locale).map(
    (href) => `<link rel="preload" as="font" type="font/woff2" crossorigin href="${href}">`,
  );
  const scripts = scriptsOf(build, page.sources)
    .filter((href) => !build.template.includes(href))
    .map((href) => `<link rel="modulepreload" crossorigin${priority} href="${href}">`);
  const template = build.template.replace(/type="module"|rel="modulepreload"/g, `$&${priority}`);
  return fill(template, {
    attributes: `lang="${locale}" dir="${directionOf(locale)}" data-theme="${theme}" data-frame="${page.frame ?? ''}"`,
    head: [
      page.head ?? `${titleOf(page.state.site)}<meta name="robots" content="noindex">`,
      ...fonts,
      ...scripts,
    ].join(''),
    body: page.body ?? '',
    notices: noticesFor(locale, page.status === 200 && !page.body),
    state: page.state,
  });
}

/** The page that the service worker keeps. It is the same for everyone and holds nobody's data. */
export function shellDocument(build: ClientBuild, state: RenderedPage['state']): string {
  return fill(build.template, {
    attributes: 'lang="en-US"',
    head: `${titleOf(state.site)}<script src="/appearance.js"></script>`,
    body: '',
    state,
  });
}
