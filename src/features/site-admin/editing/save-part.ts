import type { Versioned } from '#domain/market/site-input.ts';
import { request } from '#src/data/request.ts';
import { refreshSite } from '#src/features/install/follow-site.ts';

/** Saves a part of the site, then shows it in its form and in the page around. */
export async function savePart(
  path: string,
  body: Versioned<unknown>,
  reload: () => Promise<unknown>,
) {
  await request({ method: 'PUT', path, body });
  await Promise.all([reload(), refreshSite()]);
}
