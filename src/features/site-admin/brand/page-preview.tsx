import { useEffect, useState } from 'react';
import type { TextPage } from '#domain/market/site.ts';
import { request } from '#src/data/request.ts';
import { Section } from '#src/ui/card.tsx';
import { Notice } from '#src/ui/notice.tsx';
import { Prose } from '#src/ui/prose.tsx';
import { useText } from '#src/ui/texts/use-text.ts';

const TYPING_PAUSE_MS = 400;

/** The server renders it, so it is exactly what readers will get. */
export function PagePreview({ path, markdown }: { path: string; markdown: string }) {
  const t = useText();
  const [{ page, error }, setPreview] = useState<{ page?: TextPage; error?: string }>({});

  useEffect(() => {
    let isLatest = true;
    const timer = setTimeout(async () => {
      const preview = await request<TextPage>({ method: 'POST', path, body: { markdown } }).then(
        ({ data }) => ({ page: data }),
        (failure: Error) => ({ error: failure.message }),
      );
      if (isLatest) setPreview(preview);
    }, TYPING_PAUSE_MS);
    return () => {
      isLatest = false;
      clearTimeout(timer);
    };
  }, [path, markdown]);

  return (
    <Section card title={t('site.pages.preview')}>
      {error ? <Notice tone="warning">{error}</Notice> : page && <Prose {...page} />}
    </Section>
  );
}
