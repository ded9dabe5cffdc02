import { conversationIdOf } from '#domain/ids.ts';
import { categoryPath } from '#domain/market/categories.ts';
import { DEFAULT_MARKET } from '#domain/market/packs/first-market.ts';
import { WEEKDAYS } from '#domain/shops/opening-hours.ts';
import type { ShopChanges } from '#domain/shops/shop.ts';
import { DAY_MS, MINUTE_MS } from '#domain/timing.ts';
import { sendMessage } from '#server/modules/deals/messages/send-message.ts';
import { createListing } from '#server/modules/listings/create-listing.ts';
import { renderSizes, shrink } from '#server/modules/media/photos/render-sizes.ts';
import { savePhoto } from '#server/modules/media/photos/save-photo.ts';
import { editShop } from '#server/modules/shops/storefront/edit-shop.ts';
import type { Context } from '#server/platform/context.ts';
import { generatedValue } from '#server/platform/database/generated-values.ts';
import { transact } from '#server/platform/feed/write.ts';
import { loadSharp } from '#server/platform/storage/load-sharp.ts';
import { demoAccount } from './demo-accounts.ts';
import { type DemoAd, demoAds, demoId } from './demo-ads.ts';
import { DEMO_CHATS } from './demo-chats.ts';
import { drawPicture } from './pictures/picture.ts';

const SEEDED = 'demo_seeded';
const PICTURES_AT_ONCE = 6;
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

/** Who posts in each top-level category, apart from the seller that one logs in as. */
const SHOPS: Record<string, string> = {
  vehicles: 'garage',
  property: 'immo',
  electronics: 'tech',
  home: 'maison',
};

const STOREFRONT: ShopChanges = {
  published: true,
  handle: 'demo',
  name: 'Boutique démo',
  description: 'Une boutique de démonstration : rien n’y est vraiment à vendre.',
  hours: WEEKDAYS.slice(0, 6).map((day) => ({ day, opens: '09:00', closes: '19:00' })),
  replies: ['Oui, toujours disponible.', 'Vous pouvez passer le voir à la boutique.'],
};

function posterOf({ fields }: DemoAd, index: number): string {
  if (index % 24 === 0 || DEMO_CHATS.some(({ about }) => about === fields.title)) return 'seller';
  return SHOPS[categoryPath(DEFAULT_MARKET, fields.category)[0]?.id ?? ''] ?? 'souk';
}

async function addPictures(context: Context, ownerId: string, ad: DemoAd, index: number) {
  const sharp = await loadSharp();
  for (const [view, subject] of ad.subjects.entries()) {
    const id = demoId(`${index}v${view}`);
    const svg = Buffer.from(drawPicture(subject, ad.colour, index + view));
    // Similar drawings are not copies of each other, so moderation gets no hash of them.
    await savePhoto(context, ownerId, id, async () => ({
      ...(await renderSizes(await shrink(sharp(svg)))),
      hash: null,
    }));
    ad.fields.photos.push(id);
  }
}

async function seed(context: Context, turnClockBack: (ms: number) => void) {
  turnClockBack(200 * DAY_MS);
  const accounts = new Map<string, Promise<string>>();
  const accountOf = (name: string) => {
    const id = accounts.get(name) ?? demoAccount(context, name);
    accounts.set(name, id);
    return id;
  };

  // Multiples of the golden ratio spread evenly, so every page of results mixes the categories.
  const ads = demoAds()
    .map((ad, index) => ({
      ad,
      index,
      poster: posterOf(ad, index),
      age: (index * GOLDEN_RATIO) % 1,
    }))
    .sort((a, b) => b.age - a.age);
  for (const { poster } of ads) await accountOf(poster);
  const buyerId = await accountOf('buyer');
  const sellerId = await accountOf('seller');
  await transact(context, (write) => editShop(write, sellerId, STOREFRONT));

  const waiting = ads.values();
  const draw = async () => {
    for (const { ad, index, poster } of waiting)
      await addPictures(context, await accountOf(poster), ad, index);
  };
  await Promise.all(Array.from({ length: PICTURES_AT_ONCE }, draw));

  for (const { ad, poster, age } of ads) {
    turnClockBack(40 * MINUTE_MS + age ** 2 * 21 * DAY_MS);
    const ownerId = await accountOf(poster);
    await transact(context, (write) =>
      createListing(write, ownerId, ad.fields, { trusted: true, quiet: true, demo: true }),
    );
  }

  let minutesAgo = 36;
  for (const { about, lines } of DEMO_CHATS) {
    const listingId = ads.find(({ ad }) => ad.fields.title === about)?.ad.fields.id;
    if (!listingId) throw new Error(`No demo ad has the title "${about}".`);
    for (const [turn, content] of lines.entries()) {
      minutesAgo -= 2;
      turnClockBack(minutesAgo * MINUTE_MS);
      const senderId = turn % 2 ? sellerId : buyerId;
      const conversationId = conversationIdOf(listingId, buyerId);
      await sendMessage(context, senderId, {
        listingId,
        conversationId,
        content,
        clientId: `${listingId}-${turn}`,
      });
    }
  }
}

export async function isSeeded({ db }: Context): Promise<boolean> {
  return Boolean(
    await db
      .selectFrom('generated_values')
      .select('name')
      .where('name', '=', SEEDED)
      .executeTakeFirst(),
  );
}

/** Fills a store through the same functions as the API, on a clock that replays the last weeks. */
export async function seedDemo(context: Context): Promise<void> {
  const { now } = context;
  const today = now();
  try {
    await seed(context, (ms) => {
      context.now = () => new Date(today.getTime() - ms);
    });
  } finally {
    context.now = now;
  }
  await generatedValue(context.store, SEEDED, () => today.toISOString());
}
