import { missingFields } from '#domain/shops/missing-fields.ts';
import type { Shop, ShopChanges } from '#domain/shops/shop.ts';
import type { FieldProblems } from '#domain/validation/field-problems.ts';
import { lockUser, updateUser } from '#server/modules/identity/users/update-user.ts';
import { findUser, shopOf } from '#server/modules/identity/users/user-rows.ts';
import { attachPhotos } from '#server/modules/media/photos/photo-rows.ts';
import { releasePhotos } from '#server/modules/media/photos/remove-photos.ts';
import type { Write } from '#server/platform/feed/write.ts';
import { invalidInput } from '#server/platform/refusal.ts';

/** Saved replies are left out: the seller sends each in person, like any message. */
const MODERATED = ['handle', 'name', 'description', 'address', 'awayText'] as const;
const PICTURES = ['logo', 'cover'] as const;

async function bannedWordProblems({ db, context }: Write, changes: ShopChanges) {
  const problems: FieldProblems = {};
  for (const field of MODERATED.filter((name) => changes[name])) {
    const text = (changes[field] ?? '').replaceAll('-', ' ');
    for (const module of context.modules) {
      const [word] = (await module.bannedWordsIn?.(db, text)) ?? [];
      if (word) problems[field] = { code: 'banned_word', values: { word } };
    }
  }
  return problems;
}

async function isHandleTaken(write: Write, userId: string, handle: string): Promise<boolean> {
  await write.lock(`shop-handle:${handle}`);
  const holder = write.db.selectFrom('users').select('id').where('shop_handle', '=', handle);
  return Boolean(await holder.where('id', '!=', userId).executeTakeFirst());
}

function saveShop(write: Write, userId: string, shop: Shop) {
  return updateUser(write, userId, {
    shop: JSON.stringify(shop),
    shop_handle: shop.handle || null,
  });
}

export async function editShop(write: Write, userId: string, changes: ShopChanges): Promise<Shop> {
  const { logo, cover, ...typed } = changes;
  const shop = { ...shopOf(await lockUser(write, userId)), ...typed };
  const problems = { ...missingFields(shop), ...(await bannedWordProblems(write, changes)) };
  if (changes.handle && (await isHandleTaken(write, userId, changes.handle))) {
    problems.handle = { code: 'username_taken' };
  }
  if (Object.keys(problems).length > 0) throw invalidInput(problems);

  for (const picture of PICTURES) {
    const id = changes[picture];
    if (id === undefined) continue;
    const [photo] = await attachPhotos(write, userId, `shop:${picture}:${userId}`, id ? [id] : []);
    shop[picture] = photo ?? null;
  }
  if (shop.published) shop.takenDown = false;
  await saveShop(write, userId, shop);
  return shop;
}

/** Removes all that a moderator may have objected to. The hours and the saved replies stay. */
export async function takeDownStorefront(write: Write, userId: string): Promise<void> {
  await write.lock(`user:${userId}`);
  const owner = await findUser(write.db, userId);
  if (!owner) return;
  for (const picture of PICTURES) await releasePhotos(write, `shop:${picture}:${userId}`);
  await saveShop(write, userId, {
    ...shopOf(owner),
    ...{ published: false, takenDown: true, name: '', description: '', address: '' },
    ...{ logo: null, cover: null },
  });
}
