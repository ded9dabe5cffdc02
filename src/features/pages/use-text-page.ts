import { useEffect, useState } from 'react';
import type { Language } from '#domain/locales.ts';
import {
  type PageId,
  SITE_FILES,
  type TextPage,
  type TextPages,
  versioned,
} from '#domain/market/site.ts';
import { useServerAnswer } from '#src/data/server-data.ts';
import { laterSite, useSite } from '#src/ui/site.ts';
import { useLocale } from '#src/ui/texts/use-locale.ts';

async function loadPages(address: string): Promise<TextPages> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} answered ${response.status}.`);
  return response.json();
}

/** The page that the server rendered, or else from the file that the service worker keeps. */
export function useTextPage(id: PageId) {
  const { language } = useLocale();
  const address = versioned(SITE_FILES.pages, useSite());
  const rendered = useServerAnswer<{ data?: TextPage & { language: Language } }>(`/pages/${id}`)
    ?.body.data;
  const first = rendered?.language === language ? rendered : undefined;
  const isCurrent = first !== undefined && !laterSite.get();
  const [pages, setPages] = useState<TextPages>();
  const [failed, setFailed] = useState(false);

  useEffect(() => {
    if (isCurrent || failed) return;
    loadPages(address).then(setPages, () => setFailed(true));
  }, [address, isCurrent, failed]);

  return { page: pages?.[id][language] ?? first, failed, retry: () => setFailed(false) };
}
