import { expect, test } from 'vitest';
import { newListingSchema } from '#domain/listings/listing-input.ts';
import { checkAttributes } from '#domain/market/attributes.ts';
import { MOROCCO } from '#domain/market/packs/morocco/morocco.ts';
import { findPlace } from '#domain/market/places.ts';
import { demoAds } from './demo-ads.ts';
import { DEMO_CHATS } from './demo-chats.ts';
import { drawPicture } from './pictures/picture.ts';

const ads = demoAds();

test('every demo ad is one that the API would take, in a known place, with a picture', () => {
  for (const { fields, subjects, colour } of ads) {
    expect(newListingSchema.safeParse(fields).error, fields.title).toBeUndefined();
    expect(findPlace(MOROCCO, fields.city), fields.title).toBeDefined();
    const { attributes } = checkAttributes(MOROCCO, fields.category, fields.attributes);
    expect(Object.keys(attributes).sort(), fields.title).toEqual(
      Object.keys(fields.attributes).sort(),
    );
    for (const subject of subjects)
      expect(drawPicture(subject, colour, 0)).not.toMatch(/undefined|NaN/);
  }
});

test('the demo has ads in every category, and its conversations are about them', () => {
  const leaves = MOROCCO.categories.filter(({ parentId }) => parentId).map(({ id }) => id);
  expect(new Set(ads.map(({ fields }) => fields.category))).toEqual(new Set(leaves));
  expect(ads.map(({ fields }) => fields.title)).toEqual(
    expect.arrayContaining(DEMO_CHATS.map(({ about }) => about)),
  );
});
