import type { Listing } from '#domain/listings/listing.ts';
import { Section } from '#src/ui/card.tsx';
import { oneTap } from '#src/ui/one-tap.ts';
import { Stack } from '#src/ui/stack.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { AdChanges } from './ad-changes.tsx';
import { AdDecisions } from './ad-decisions.tsx';
import { staffCall } from './staff-call.ts';

/** Shown to staff on an ad's own page. */
export function AdModeration({ listing, onChange }: { listing: Listing; onChange(): void }) {
  const t = useText();
  const { status, takenDown } = listing;
  if (!takenDown && status !== 'approved' && status !== 'pending') return null;
  return (
    <Section card title={t('admin.title')}>
      <Stack {...oneTap}>
        <AdChanges key={listing.id} listing={listing} />
        <AdDecisions listing={listing} act={(call) => staffCall(call).finally(onChange)} />
      </Stack>
    </Section>
  );
}
