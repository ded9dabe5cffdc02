import { useEffect, useState } from 'react';
import { useSearchParams } from 'wouter';
import { newId } from '#domain/ids.ts';
import type { ListingFields } from '#domain/listings/listing-input.ts';
import { cityText } from '#domain/market/places.ts';
import { sync } from '#src/data/sync.ts';
import { useProfile } from '#src/data/use-profile.ts';
import { type Shared, takeShared } from '#src/features/install/take-shared.ts';
import { Notice } from '#src/ui/notice.tsx';
import { Page } from '#src/ui/page.tsx';
import { Spinner } from '#src/ui/spinner.tsx';
import { useLocale } from '#src/ui/texts/use-locale.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { useMarket } from '#src/ui/use-market.ts';
import { AdEditor } from './ad-editor.tsx';
import { EMPTY_FORM } from './ad-form.ts';
import { type PhoneAnswer, PhoneQuestion } from './phone-question.tsx';
import { useOwnDraft } from './use-own-draft.ts';

export default function SellPage() {
  const t = useText();
  const { language } = useLocale();
  const market = useMarket();
  const user = useProfile();
  const [query] = useSearchParams();
  const draft = useOwnDraft();
  const [shared, setShared] = useState<Shared>();
  const [answer, setAnswer] = useState<PhoneAnswer>({});
  const asksPhone = user && !user.phoneChoices && !user.showPhone;

  useEffect(() => {
    takeShared().then((taken) => taken && setShared(taken), console.warn);
  }, []);

  async function post(fields: ListingFields) {
    if (asksPhone && answer.phoneChoices) {
      const phone = answer.phone ?? user.phone;
      if (answer.showPhone && !phone?.trim()) throw new Error(t('sell.phone.missing'));
      await sync.perform({ type: 'updateProfile', payload: answer });
    }
    const id = newId();
    await sync.perform({ type: 'createListing', payload: { id, fields } });
    return `/dashboard?saved=${id}`;
  }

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
        >
          {asksPhone && <PhoneQuestion phone={user.phone} answer={answer} onChange={setAnswer} />}
        </AdEditor>
      )}
    </Page>
  );
}
