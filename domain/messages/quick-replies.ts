/** Sent as a key, so that each reader sees it in their own language. */
export const QUICK_REPLIES = {
  buyer: ['still_available', 'last_price', 'where_to_meet', 'more_photos'],
  seller: ['yes_available', 'price_is_firm', 'when_to_meet', 'no_longer_available'],
} as const;
