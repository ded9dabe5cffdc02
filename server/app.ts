import { deals } from './modules/deals/module.ts';
import { figures } from './modules/figures/module.ts';
import { authentication, identity } from './modules/identity/module.ts';
import { listings } from './modules/listings/module.ts';
import { market } from './modules/market/module.ts';
import { media } from './modules/media/module.ts';
import { moderation } from './modules/moderation/module.ts';
import { notifications } from './modules/notifications/module.ts';
import { search } from './modules/search/module.ts';
import { shops } from './modules/shops/module.ts';
import { openContext } from './platform/open-context.ts';
import { platform } from './platform/platform.ts';
import type { Settings } from './platform/settings.ts';
import { site } from './site/module.ts';

/** Hooks run in this order. A module imports only those before it, which biome.json holds. */
const modules = [
  market,
  media,
  identity,
  notifications,
  listings,
  search,
  deals,
  shops,
  moderation,
  figures,
  site,
  // Last, so that what it erases of an account is not written again.
  platform,
];

export function openApp(settings: Settings, now = () => new Date()) {
  return openContext({ modules, authentication, settings, now });
}
