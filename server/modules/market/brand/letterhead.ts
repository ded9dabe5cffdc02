import { DEFAULT_ACCENT, SITE_FILES, type Site, versioned } from '#domain/market/site.ts';
import type { Context } from '#server/platform/context.ts';
import type { Letterhead } from '#server/platform/mail/letter.tsx';
import { readSite } from './read-site.ts';

/** Mail and icons have no dark theme. */
export function lightAccent({ colours }: Site): string {
  return colours['--site-accent-light'] ?? DEFAULT_ACCENT;
}

export async function readLetterhead(context: Context): Promise<Letterhead> {
  const site = await readSite(context);
  const logoPath = site.hasLogo ? versioned(SITE_FILES.logo, site) : undefined;
  return { name: site.name, accent: lightAccent(site), logoPath };
}
