import { SITE_FILES, type Site, versioned } from '#domain/market/site.ts';
import { SITE_CHANGED } from '#domain/push/worker-messages.ts';
import { MINUTE_MS } from '#domain/timing.ts';
import { laterSite } from '#src/ui/site.ts';
import { serviceWorker } from './service-worker-link.ts';

const CHECK_EVERY_MS = 5 * MINUTE_MS;

/** The page's own rule holds the colours that it was opened with. */
function showColours({ colours }: Site): void {
  const { style } = document.documentElement;
  document.querySelector('style[data-site-colours]')?.remove();
  for (const name of [...style]) if (name.startsWith('--site-')) style.removeProperty(name);
  for (const [name, colour] of Object.entries(colours)) style.setProperty(name, colour);
}

/** Shows the server's brand unless it is `shownVersion`, and has it kept for the next start. */
export async function refreshSite(shownVersion?: string): Promise<void> {
  // Without an answer the page keeps the brand that it has, until the next check.
  const site: Site | undefined = await fetch('/api/site')
    .then(async (response) => (await response.json()).data)
    .catch(() => undefined);
  if (!site?.version || site.version === shownVersion) return;
  laterSite.set(site);
  showColours(site);
  document
    .querySelector('link[rel=icon]')
    ?.setAttribute('href', versioned(SITE_FILES.favicon, site));
  void serviceWorker().then((registration) => registration?.active?.postMessage(SITE_CHANGED));
}

/** An installed app opens from its cache, and may then stay open for days. */
export function followSite(shownVersion: string): () => void {
  const check = () => {
    if (!document.hidden && navigator.onLine) void refreshSite(shownVersion);
  };
  check();
  const timer = setInterval(check, CHECK_EVERY_MS);
  addEventListener('online', check);
  document.addEventListener('visibilitychange', check);
  return () => {
    clearInterval(timer);
    removeEventListener('online', check);
    document.removeEventListener('visibilitychange', check);
  };
}
