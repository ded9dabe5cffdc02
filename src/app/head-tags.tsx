import { LANGUAGE_PARAMETER, LOCALES, type Locale, languageOf } from '#domain/locales.ts';
import { type Site, versioned } from '#domain/market/site.ts';
import { type Photo, PREVIEW_SIDE, previewUrl } from '#domain/photos/photo.ts';
import { shortened } from '#domain/text/characters.ts';
import { embeddedJson } from '#domain/text/embedded-json.ts';
import { documentTitle, type PageHead } from '#src/ui/page-head.ts';

const DESCRIPTION_MAX_LENGTH = 200;
const ICON = { path: '/icons/icon-512.png', width: 512, height: 512 };
/** Facebook shows no picture with a shorter side. */
const SHORTEST_PREVIEW_SIDE = 200;
/** Facebook has locales of its own, with one for all of Arabic. */
const OPEN_GRAPH_LOCALES: Record<Locale, string> = {
  'en-US': 'en_US',
  'fr-FR': 'fr_FR',
  'ar-MA': 'ar_AR',
};

interface Props {
  head: PageHead;
  path: string;
  search: string;
  locale: Locale;
  site: Site;
  publicUrl: string;
}

function summaryOf(text: string): string {
  return shortened(text.replace(/\s+/g, ' ').trim(), DESCRIPTION_MAX_LENGTH, '…');
}

/** Without its size, Facebook shows no picture to the first person who shares a page. */
function previewOf(photo: Photo | undefined) {
  if (!photo) return undefined;
  const scale = Math.min(1, PREVIEW_SIDE / Math.max(photo.width, photo.height));
  const [width, height] = [Math.round(photo.width * scale), Math.round(photo.height * scale)];
  if (Math.min(width, height) < SHORTEST_PREVIEW_SIDE) return undefined;
  return { path: previewUrl(photo.id), width, height };
}

/** What search engines and link previews read. Only the server renders it. */
export function HeadTags({ head, path, search, locale, site, publicUrl }: Props) {
  const title = <title>{documentTitle(head.title, site.name)}</title>;
  if (head.noIndex) {
    return (
      <>
        {title}
        <meta name="robots" content="noindex" />
      </>
    );
  }

  const absolute = (address: string) => new URL(address, publicUrl).href;
  function addressIn(language: Locale | undefined): string {
    const address = new URL(head.canonical ?? path.replace(/(.)\/$/, '$1'), publicUrl);
    if (language) address.searchParams.set(LANGUAGE_PARAMETER, languageOf(language));
    return address.href;
  }
  // Each language's address is its own canonical, or search engines would ignore the alternates.
  const namesLanguage = new URLSearchParams(search).has(LANGUAGE_PARAMETER);
  const canonical = addressIn(namesLanguage ? locale : undefined);
  const description = head.description && summaryOf(head.description);
  const preview = previewOf(head.image);
  const image = preview ?? { ...ICON, path: versioned(ICON.path, site) };

  return (
    <>
      {title}
      {description && <meta name="description" content={description} />}
      <link rel="canonical" href={canonical} />
      {LOCALES.map((other) => (
        <link key={other} rel="alternate" hrefLang={languageOf(other)} href={addressIn(other)} />
      ))}
      <link rel="alternate" hrefLang="x-default" href={addressIn(undefined)} />
      <meta property="og:type" content="website" />
      <meta property="og:site_name" content={site.name} />
      <meta property="og:locale" content={OPEN_GRAPH_LOCALES[locale]} />
      <meta property="og:url" content={canonical} />
      <meta property="og:title" content={head.title} />
      {description && <meta property="og:description" content={description} />}
      <meta property="og:image" content={absolute(image.path)} />
      <meta property="og:image:width" content={String(image.width)} />
      <meta property="og:image:height" content={String(image.height)} />
      <meta name="twitter:card" content={preview ? 'summary_large_image' : 'summary'} />
      {head.jsonLd && (
        <script type="application/ld+json">{embeddedJson(head.jsonLd(absolute))}</script>
      )}
    </>
  );
}
