import { sql } from 'kysely';
import type { Locale } from '#domain/locales.ts';
import type { PushPayload } from '#domain/push/push-payload.ts';
import type { Context } from '#server/platform/context.ts';
import { loadChanges } from '#server/platform/feed/read-feed.ts';
import type { NotificationRow } from '../notification-rows.ts';

/** The changes come most important first. */
export async function loadPayload(
  context: Context,
  notification: NotificationRow,
  locale: Locale,
): Promise<PushPayload> {
  const { db, feedEpoch } = context;
  const userId = notification.user_id;
  const ids = [notification.id];
  for (const module of context.modules)
    ids.push(...((await module.carriedByPush?.(db, notification)) ?? []));
  const rows = await db
    .selectFrom('changes')
    .selectAll()
    .where('user_id', '=', userId)
    .where('entity_id', 'in', ids)
    .orderBy('position')
    .execute();
  const latest = ids.flatMap((id) => rows.findLast((row) => row.entity_id === id) ?? []);
  const changes = await loadChanges(context, userId, latest);
  return { userId, epoch: feedEpoch, locale, badge: await badgeOf(context, userId), changes };
}

async function badgeOf({ db, modules }: Context, userId: string): Promise<number> {
  const others = await db
    .selectFrom('notifications')
    .select(sql<number>`count(*)`.as('count'))
    .where('user_id', '=', userId)
    .where('read', '=', 0)
    .where('type', '!=', 'new_message')
    .executeTakeFirstOrThrow();
  let badge = others.count;
  for (const module of modules) badge += (await module.badgeCount?.(db, userId)) ?? 0;
  return badge;
}
