import type { UserRow } from '#server/modules/identity/users/user-rows.ts';
import { addNotification } from '#server/modules/notifications/notify.ts';
import type { Write } from '#server/platform/feed/write.ts';
import { wordsIn } from '#server/platform/texts.ts';

interface News {
  type: 'credit_changed' | 'transfer_cancelled' | 'featured_ended';
  values: Record<string, string | number>;
  link?: string;
}

/** News of a seller's money is worded here, and has no switch in the settings: it is always told. */
export function tellSeller(
  write: Write,
  seller: UserRow,
  { type, values, link = '/wallet' }: News,
) {
  const word = wordsIn(seller.locale);
  return addNotification(write, seller, {
    ...{ type, link },
    title: word(`credit-news.${type}.title`, values),
    message: word(`credit-news.${type}.message`, values),
  });
}
