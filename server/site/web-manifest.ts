import { DEFAULT_SITE_NAME, type Site, versioned, writtenText } from '#domain/market/site.ts';
import type { WebManifest } from './client-build.ts';

/** The built manifest under the site's brand. A browser replaces an icon when its address changes. */
export function webManifestOf(built: WebManifest, site: Site): object {
  const { name, tagline } = site;
  const description = writtenText(tagline, 'en');
  const isBranded =
    name !== DEFAULT_SITE_NAME || site.hasLogo || Object.keys(site.colours).length > 0;
  return {
    ...built,
    name,
    short_name: name,
    icons: built.icons.map((icon) => ({ ...icon, src: versioned(icon.src, site) })),
    // They show the built-in brand.
    screenshots: isBranded ? [] : built.screenshots,
    ...(description && {
      description,
      description_localized: { fr: writtenText(tagline, 'fr'), ar: writtenText(tagline, 'ar') },
    }),
  };
}
