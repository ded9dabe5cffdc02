import type { Action, Payloads } from '#domain/sync/actions.ts';
import { displayName } from '#domain/users/display-name.ts';
import { useDeviceQuery } from '#src/data/use-device-query.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import styles from './outbox-sheet.module.css';

/** Which conversation or ad an unsent action belongs to, where its own words do not tell. */
export function EntrySubject({ action: { type, payload } }: { action: Action }) {
  switch (type) {
    case 'sendMessage':
      return <Recipient message={payload} />;
    case 'editListing':
      return payload.changes.title ? null : <AdTitle id={payload.id} />;
    case 'setListingStatus':
    case 'renewListing':
      return <AdTitle id={payload.id} />;
    case 'changeListings':
      return <BulkSubject {...payload} />;
    default:
      return null;
  }
}

function Recipient({ message }: { message: Payloads['sendMessage'] }) {
  const conversations = useDeviceQuery('inbox', { listingId: message.listingId });
  const conversation = conversations?.find(({ id }) => id === message.conversationId);
  if (!conversation) return null;
  return (
    <p className={styles.subject}>
      <bdi>{displayName(conversation.peer)}</bdi> · <bdi>{conversation.listing.title}</bdi>
    </p>
  );
}

function BulkSubject({ ids, change }: Payloads['changeListings']) {
  const t = useText();
  return (
    <>
      <p className={styles.subject}>{t('outbox.bulk', { change, count: ids.length })}</p>
      {ids.length === 1 && ids[0] && <AdTitle id={ids[0]} />}
    </>
  );
}

function AdTitle({ id }: { id: string }) {
  const listing = useDeviceQuery('myListing', id);
  if (!listing) return null;
  return (
    <p className={styles.subject}>
      <bdi>{listing.title}</bdi>
    </p>
  );
}
