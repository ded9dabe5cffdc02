import { MOROCCO } from '#domain/market/packs/morocco/morocco.ts';
import { searchLocally } from '#domain/search/search-locally.ts';

/** Listings as a device holds them, each from a title or some fields. The last is the newest. */
export function adsOf(...ads) {
  return ads.map((ad, index) => ({
    id: String(index),
    description: '',
    price: 100,
    category: 'other',
    city: 'rabat',
    locality: null,
    attributes: {},
    photos: [],
    status: 'approved',
    seller: { id: 'seller' },
    publishedAt: new Date(index * 1000).toISOString(),
    ...(typeof ad === 'string' ? { title: ad } : ad),
  }));
}

export const titles = (ads, q) => searchLocally(MOROCCO, ads, { q }).data.map((ad) => ad.title);
