import { SearchX } from 'lucide-react';
import { useParams } from 'wouter';
import { fieldsOf, type ListingFields } from '#domain/listings/listing-input.ts';
import { sync } from '#src/data/sync.ts';
import { useReplica } from '#src/data/use-replica.ts';
import { ofType } from '#src/db/outbox.ts';
import { type MyListing, myListing } from '#src/db/queries/my-listings.ts';
import { onceKnown } from '#src/db/queries/profile.ts';
import { ButtonLink } from '#src/ui/button.tsx';
import { EmptyState } from '#src/ui/empty-state.tsx';
import { Page } from '#src/ui/page.tsx';
import { Spinner } from '#src/ui/spinner.tsx';
import { useLocale } from '#src/ui/texts/use-locale.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { useMarket } from '#src/ui/use-market.ts';
import { AdEditor } from './ad-editor.tsx';
import { differences, formOf, resumeEdit } from './ad-form.ts';
import { AdProblem } from './ad-problem.tsx';
import { ConflictChooser } from './conflict-chooser.tsx';
import { useOwnDraft } from './use-own-draft.ts';

const knownListing = onceKnown(myListing);

export default function EditPage() {
  const t = useText();
  const { id = '' } = useParams();
  const listing = useReplica(knownListing, id);

  return (
    <Page
      title={t('sell.edit.title')}
      back="/dashboard"
      width="medium"
      hide={['bottomBar', 'footer', 'phoneSearch']}
    >
      {listing?.id === id && <Editing key={id} listing={listing} />}
      {listing === undefined && <Spinner />}
      {listing === null && (
        <EmptyState
          icon={SearchX}
          title={t('sell.edit.notYours')}
          action={<ButtonLink href="/dashboard">{t('sell.edit.myAds')}</ButtonLink>}
        />
      )}
    </Page>
  );
}

function Editing({ listing }: { listing: MyListing }) {
  const t = useText();
  const { language } = useLocale();
  const market = useMarket();
  const draft = useOwnDraft(listing.id);
  const current = fieldsOf(listing);
  const failed = listing.unsent
    .filter(ofType('editListing'))
    .find(({ delivery }) => delivery.state === 'failed');

  if (failed?.delivery.state === 'failed' && failed.delivery.reason.code === 'edit_conflict') {
    return <ConflictChooser current={current} entry={failed} />;
  }
  if (market.isExcerpt) return <Spinner />;
  if (draft === undefined) return null;

  async function save(fields: ListingFields, base = current) {
    const payload = { id: listing.id, ...differences(base, fields) };
    const action = { type: 'editListing', payload } as const;
    const isChanged = Object.keys(payload.changes).length > 0;
    const awaitsCorrection = listing.status === 'rejected' && listing.unsent.length === 0;
    if (!isChanged && awaitsCorrection) throw new Error(t('sell.edit.unchanged'));
    if (failed) await sync.replace(failed.id, action);
    else if (isChanged || !listing.onServer) await sync.perform(action);
    return `/dashboard?saved=${listing.id}`;
  }

  // An edit that the server refused is unsaved work too.
  const refused = failed && formOf(market, { ...current, ...failed.payload.changes }, language);
  const form = draft.saved?.form ?? refused;
  const saved =
    form && resumeEdit(market, { form, base: draft.saved?.base ?? current }, current, language);
  return (
    <>
      <AdProblem listing={listing} />
      <AdEditor
        draft={{ key: draft.key, saved }}
        fresh={{ base: current, form: formOf(market, current, language) }}
        submitLabel={t('sell.edit.save')}
        onSubmit={save}
      />
    </>
  );
}
