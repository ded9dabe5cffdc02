import type { ReactNode } from 'react';
import { wordReason } from '#domain/listings/status-reasons.ts';
import { dispatchOf } from '#domain/sync/actions.ts';
import type { MyListing } from '#src/db/queries/my-listings.ts';
import { Notice } from '#src/ui/notice.tsx';
import { useText } from '#src/ui/texts/use-text.ts';

/** Why the server refused a change to an ad, or why a moderator stopped it. */
export function AdProblem({ listing, action }: { listing: MyListing; action?: ReactNode }) {
  const t = useText();
  const entry = listing.unsent.find(({ delivery }) => delivery.state === 'failed');
  const refused = entry?.delivery.state === 'failed' ? entry.delivery : undefined;
  const photos = (entry && dispatchOf(entry).photos) ?? [];
  const number = photos.findIndex((id) => refused?.reason.fields?.[id]) + 1;
  // A sold ad has a reason only when an edit of it was rejected.
  const isRejected = listing.status === 'rejected' || listing.status === 'sold';
  const isStopped = isRejected || listing.status === 'deactivated';
  const reason = isStopped && listing.statusReason && wordReason(listing.statusReason, t);
  const text = refused?.reason.message ?? reason;
  if (!text) return null;
  const next = isRejected ? 'rejected' : listing.takenDown && 'takenDown';
  return (
    <Notice
      tone="warning"
      title={number > 0 ? t('sell.photos.photo', { number }) : undefined}
      action={refused && action}
    >
      <p>
        <bdi>{text}</bdi>
        {!refused && next && ` ${t(`sell.next.${next}`)}`}
      </p>
    </Notice>
  );
}
