import type { Market } from '#domain/market/market.ts';
import { OTHER_PLACE, resolvePlace } from '#domain/market/places.ts';
import {
  mergeChoices,
  type NotificationChoices,
} from '#domain/notifications/notification-types.ts';
import type { ProfileChanges } from '#domain/users/account-input.ts';
import { waysOfShowPhone } from '#domain/users/phone-ways.ts';
import { currentMarket } from '#server/modules/market/market-store.ts';
import { attachPhotos } from '#server/modules/media/photos/photo-rows.ts';
import { flag } from '#server/platform/database/tables.ts';
import type { Write } from '#server/platform/feed/write.ts';
import { claimUsername } from './create-user.ts';
import { typedPhone } from './typed-phone.ts';
import { lockUser, updateUser } from './update-user.ts';
import type { UserRow } from './user-rows.ts';

export async function editProfile(write: Write, userId: string, changes: ProfileChanges) {
  const user = await lockUser(write, userId);
  const { username, name, avatar, city, phone, showPhone, locale, notificationChoices } = changes;
  const columns: Partial<UserRow> = username ? await claimUsername(write, userId, username) : {};
  if (name !== undefined) columns.name = name || null;
  if (city !== undefined) columns.city = typedCity(await currentMarket(write.db), city);
  if (phone !== undefined) columns.phone = await typedPhone(write.db, phone);
  // An app that knows only `showPhone` must not widen the choices by sending it again.
  const isSwitched = showPhone !== undefined && flag(showPhone) !== user.show_phone;
  const ways = changes.phoneChoices ?? (isSwitched && waysOfShowPhone(showPhone));
  if (ways) {
    columns.phone_choices = JSON.stringify(ways);
    columns.show_phone = flag(ways.call || ways.whatsApp);
  }
  if (locale) {
    columns.locale = locale;
    columns.locale_chosen = 1;
  }
  if (avatar !== undefined) {
    const [photo] = await attachPhotos(write, userId, `avatar:${userId}`, avatar ? [avatar] : []);
    columns.avatar = photo ? JSON.stringify(photo) : null;
  }
  if (notificationChoices) {
    const choices: NotificationChoices = JSON.parse(user.notification_choices);
    columns.notification_choices = JSON.stringify(mergeChoices(choices, notificationChoices));
  }
  return updateUser(write, userId, columns);
}

/** A place's id, or the name as typed when we do not know the place. */
function typedCity(market: Market, typed: string | null): string | null {
  if (!typed) return null;
  const { city, locality } = resolvePlace(market, typed);
  return city === OTHER_PLACE ? locality : city;
}
