import type { Listing } from '#domain/listings/listing.ts';
import { Section } from '#src/ui/card.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { AdDecisions } from './ad-decisions.tsx';
import { staffCall } from './staff-call.ts';

/** Shown to staff on an ad's own page. */
export function AdModeration({ listing, onChange }: { listing: Listing; onChange(): void }) {
  const t = useText();
  const { status, takenDown } = listing;
  if (!takenDown && status !== 'approved' && status !== 'pending') return null;
  return (
    <Section card title={t('admin.title')}>
      <AdDecisions listing={listing} act={(call) => staffCall(call).finally(onChange)} />
    </Section>
  );
}
