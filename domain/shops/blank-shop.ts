import type { Shop } from './shop.ts';

/** The shop of an account that has set nothing. It stands apart from the schemas, which need zod. */
export const BLANK_SHOP: Shop = {
  published: false,
  takenDown: false,
  handle: '',
  name: '',
  logo: null,
  cover: null,
  description: '',
  address: '',
  hours: [],
  timeZone: 'UTC',
  replies: [],
  awayWhen: 'never',
  awayText: '',
};
