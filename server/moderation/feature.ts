import type { Feature } from '../feature.ts';
import { bannedWordRoutes } from './banned-words.ts';
import { holdsOf, rememberText } from './holds.ts';
import { queueRoutes } from './queue.ts';

export const feature: Feature = {
  routes(api, context) {
    queueRoutes(api, context);
    bannedWordRoutes(api, context);
  },
  holdsOf,
  onListingChange: rememberText,
};
