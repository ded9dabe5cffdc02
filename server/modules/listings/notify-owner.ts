import { isExpired } from '#domain/listings/bulk-change.ts';
import { stockPath } from '#domain/listings/stock-view.ts';
import type { NotificationType } from '#domain/notifications/notification-types.ts';
import { notify } from '#server/modules/notifications/notify.ts';
import { summarise } from '#server/modules/notifications/summarise.ts';
import type { Write } from '#server/platform/feed/write.ts';
import type { ListingRow } from './listing-rows.ts';

/** Where the stock table shows the ads that have just come to this one's state. */
function listOf({ status, status_reason: statusReason }: ListingRow): string {
  if (status === 'deleted') return stockPath({});
  return stockPath({
    show: isExpired({ status, statusReason }) ? 'expired' : status,
    sort: 'updated',
  });
}

export function notifyOwner(
  write: Write,
  row: ListingRow,
  type: NotificationType,
  { always = false, inBulk = false } = {},
) {
  const values = { title: row.title, status: row.status, reason: row.status_reason ?? '' };
  // A deleted ad has no page to open.
  const notification = { type, values, listingId: row.status === 'deleted' ? undefined : row.id };
  if (!inBulk) return notify(write, row.owner_id, notification, { always });
  const topic = `${values.status} ${values.reason}`;
  return summarise(
    write,
    row.owner_id,
    { ...notification, topic, lists: [listOf(row)] },
    { always },
  );
}
