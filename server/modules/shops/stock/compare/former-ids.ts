import { createHash } from 'node:crypto';
import { OTHER_PLACE } from '#domain/market/places.ts';
import type { AdContent } from '../facts.ts';

/** A deleted ad kept its id, and the next in the series was taken. */
const ATTEMPTS = [0, 1, 2];

/**
 * Releases 1 and 2 derived the id of an imported ad from its content, and knew no districts. These
 * are the ids that they may have given to this content, each with the content as they read it.
 */
export function formerIds(ownerId: string, ad: AdContent, typedCity: string) {
  const places = [
    { city: ad.city, district: null, locality: null },
    { city: OTHER_PLACE, district: null, locality: typedCity || null },
  ];
  return places.flatMap((place) => {
    const content = JSON.stringify([
      ...[ad.title, ad.description.replace(/\r\n?/g, '\n'), ad.price, place.city, place.locality],
      Object.entries(ad.attributes).sort(),
    ]);
    return ATTEMPTS.map((attempt) => {
      const digest = createHash('sha256').update(`${ownerId} ${attempt} ${content}`).digest('hex');
      return { id: BigInt(`0x${digest}`).toString(32).slice(-20), read: { ...ad, ...place } };
    });
  });
}
