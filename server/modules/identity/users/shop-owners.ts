import type { Db } from '#server/platform/database/store.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { shopOf, type UserRow } from './user-rows.ts';

/** The account behind a storefront that the public can see. */
export async function storefrontOwner(db: Db, handle: string): Promise<UserRow> {
  const owner = await db
    .selectFrom('users')
    .selectAll()
    .where('shop_handle', '=', handle.toLowerCase())
    .where('suspended_at', 'is', null)
    .executeTakeFirst();
  if (!owner || !shopOf(owner).published) throw new Refusal(404, 'shop_not_found');
  return owner;
}

/** The same storefronts, all of them. A quote within a text is escaped, so only the field matches. */
export function publishedStorefronts(db: Db) {
  return db
    .selectFrom('users')
    .where('shop_handle', 'is not', null)
    .where('suspended_at', 'is', null)
    .where('shop', 'like', '%"published":true%');
}
