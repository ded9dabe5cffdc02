import { sql } from 'kysely';
import { type Locale, languageOf } from '#domain/locales.ts';
import { textValuesOf } from '#domain/market/text-values.ts';
import type { Notification, NotificationStats } from '#domain/notifications/notification.ts';
import { isSummary, type Word, wordNotification } from '#domain/notifications/word-notification.ts';
import { getUser } from '#server/modules/identity/users/user-rows.ts';
import { currentMarket } from '#server/modules/market/market-store.ts';
import type { Db } from '#server/platform/database/store.ts';
import type { Flag } from '#server/platform/database/tables.ts';
import { wordsIn } from '#server/platform/texts.ts';

export interface NotificationRow {
  id: string;
  user_id: string;
  type: string;
  read: Flag;
  /** JSON: `{values}` for the catalogues, or a person's own `{title, message}`. */
  wording: string;
  sender_id: string | null;
  listing_id: string | null;
  conversation_id: string | null;
  link: string | null;
  /** Set on a notification that more ads may join, with JSON of those so far: see `summarise`. */
  topic: string | null;
  gathered: string | null;
  created_at: string;
}

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    notifications: NotificationRow;
  }
}

/** Few notifications name an amount, and the others are spared a read of the market. */
async function wordFor(db: Db, values: Notification['values'], locale: Locale): Promise<Word> {
  const word = wordsIn(locale);
  if (values?.price === undefined && values?.amount === undefined) return word;
  const marketValues = textValuesOf(await currentMarket(db), languageOf(locale));
  return (id, given) => word(id, { ...marketValues, ...given });
}

export async function notificationOf(
  db: Db,
  row: NotificationRow,
  locale: Locale,
): Promise<Notification> {
  const { id, type, link } = row;
  const {
    values = null,
    title = '',
    message = '',
  } = JSON.parse(row.wording) as Partial<Notification>;
  // An older app would word a summary's values as one ad's. Without them it shows our words.
  const wording =
    values && isSummary(type, values) ? { values: null, summary: values } : { values };
  return {
    ...{ id, type, link, ...wording },
    ...wordNotification({ type, title, message, ...wording }, await wordFor(db, values, locale)),
    read: row.read === 1,
    listingId: row.listing_id,
    conversationId: row.conversation_id,
    createdAt: row.created_at,
  };
}

export function ownNotifications(db: Db, userId: string) {
  return db.selectFrom('notifications').selectAll().where('user_id', '=', userId);
}

/** Worded in the language of their user's account. */
export async function notificationsOf(db: Db, userId: string, rows: NotificationRow[]) {
  if (rows.length === 0) return [];
  const { locale } = await getUser(db, userId);
  return Promise.all(rows.map((row) => notificationOf(db, row, locale)));
}

export function notificationStats(db: Db, userId: string): Promise<NotificationStats> {
  return db
    .selectFrom('notifications')
    .select(sql<number>`count(*)`.as('total'))
    .select(sql<number>`coalesce(sum(1 - read), 0)`.as('unread'))
    .where('user_id', '=', userId)
    .executeTakeFirstOrThrow();
}
