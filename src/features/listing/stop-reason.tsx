import type { Listing } from '#domain/listings/listing.ts';
import { wordReason } from '#domain/listings/status-reasons.ts';
import { useText } from '#src/ui/texts/use-text.ts';

/** Why an ad or its edit was stopped, and what its owner can do. Only they and staff are told. */
export function StopReason({ listing: { status, statusReason, takenDown } }: { listing: Listing }) {
  const t = useText();
  const next = status === 'deactivated' ? takenDown && 'takenDown' : 'rejected';
  return (
    <p>
      <bdi>{wordReason(statusReason ?? '', t)}</bdi> {next && <span>{t(`sell.next.${next}`)}</span>}
    </p>
  );
}
