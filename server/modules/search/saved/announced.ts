import { type NotificationType, wants } from '#domain/notifications/notification-types.ts';
import { findUser } from '#server/modules/identity/users/user-rows.ts';
import type { ListingRow } from '#server/modules/listings/listing-rows.ts';
import type { Write } from '#server/platform/feed/write.ts';

/** A price on request is above every budget. */
export const askingPrice = ({ price }: ListingRow) => price ?? Number.MAX_SAFE_INTEGER;

interface Alert {
  userId: string;
  type: NotificationType;
  ads: ListingRow[];
  budget?: number;
}

/**
 * The ads that are news to a user, which are then recorded as told. A person hears of an ad once,
 * whichever searches and follows lead to it. It is news again only if it was over the budget then.
 */
export async function takeNews({ db }: Write, { userId, type, ads, budget }: Alert) {
  const user = await findUser(db, userId);
  // An alert that is switched off must not use up the ad for one that is on.
  if (!user || !wants(JSON.parse(user.notification_choices), type, 'app')) return [];
  const recorded = await db
    .insertInto('announced_listings')
    .values(ads.map((ad) => ({ user_id: userId, listing_id: ad.id, price: askingPrice(ad) })))
    .onConflict((conflict) =>
      budget === undefined
        ? conflict.doNothing()
        : conflict
            .columns(['user_id', 'listing_id'])
            .doUpdateSet((eb) => ({ price: eb.ref('excluded.price') }))
            .where('announced_listings.price', '>', budget),
    )
    .returning('listing_id')
    .execute();
  return ads.filter((ad) => recorded.some((row) => row.listing_id === ad.id));
}
