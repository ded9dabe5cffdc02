import { useEffect, useState } from 'react';
import { useSearchParams } from 'wouter';
import { newId } from '#domain/ids.ts';
import type { ListingFields } from '#domain/listings/listing-input.ts';
import { cityText } from '#domain/market/places.ts';
import { useSession } from '#src/data/session/use-session.ts';
import { sync } from '#src/data/sync.ts';
import { type Shared, takeShared } from '#src/features/install/take-shared.ts';
import { Notice } from '#src/ui/notice.tsx';
import { Page } from '#src/ui/page.tsx';
import { Spinner } from '#src/ui/spinner.tsx';
import { useLocale } from '#src/ui/texts/use-locale.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { useMarket } from '#src/ui/use-market.ts';
import { AdEditor } from './ad-editor.tsx';
import { EMPTY_FORM } from './ad-form.ts';
import { useOwnDraft } from './use-own-draft.ts';

async function post(fields: ListingFields) {
  const id = newId();
  await sync.perform({ type: 'createListing', payload: { id, fields } });
  return `/dashboard?saved=${id}`;
}

export default function SellPage() {
  const t = useText();
  const { language } = useLocale();
  const market = useMarket();
  const { user } = useSession();
  const [query] = useSearchParams();
  const draft = useOwnDraft();
  const [shared, setShared] = useState<Shared>();

  useEffect(() => {
    takeShared().then((taken) => taken && setShared(taken), console.warn);
  }, []);

  const blank = { form: { ...EMPTY_FORM, city: cityText(market, user?.city ?? '', language) } };
  return (
    <Page
      title={t('sell.title')}
      back="/"
      width="medium"
      hide={['bottomBar', 'footer', 'phoneSearch']}
    >
      {query.get('shared') === 'lost' && <Notice tone="warning">{t('sell.shareLost')}</Notice>}
      {draft === undefined || market.isExcerpt ? (
        <Spinner />
      ) : (
        <AdEditor
          draft={draft}
          fresh={blank}
          shared={shared}
          submitLabel={t('sell.post')}
          onSubmit={post}
        />
      )}
    </Page>
  );
}
