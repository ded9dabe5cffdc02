import { LANGUAGE_PARAMETER, LOCALES, type Locale, languageOf } from '#domain/locales.ts';
import { type Site, versioned } from '#domain/market/site.ts';
import { shortened } from '#domain/text/characters.ts';
import { embeddedJson } from '#domain/text/embedded-json.ts';
import { documentTitle, type PageHead } from '#src/ui/page-head.ts';

const DESCRIPTION_MAX_LENGTH = 200;
const DEFAULT_IMAGE = '/icons/icon-512.png';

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
      <meta property="og:locale" content={locale.replace('-', '_')} />
      <meta property="og:url" content={canonical} />
      <meta property="og:title" content={head.title} />
      {description && <meta property="og:description" content={description} />}
      <meta property="og:image" content={absolute(head.image ?? versioned(DEFAULT_IMAGE, site))} />
      <meta name="twitter:card" content={head.image ? 'summary_large_image' : 'summary'} />
      {head.jsonLd && (
        <script type="application/ld+json">{embeddedJson(head.jsonLd(absolute))}</script>
      )}
    </>
  );
}
