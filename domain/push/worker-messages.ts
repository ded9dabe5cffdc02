import { storeKey } from '../storage-keys.ts';

/** A page tells the waiting service worker to take over. */
export const TAKE_OVER = 'take-over';

/** A page has seen a new version of the site's brand or text pages. */
export const SITE_CHANGED = 'site-changed';

/** The service worker asks a page for its address, after going to `open` if that is given. */
export interface PageQuestion {
  open?: string;
}

/** What another app shared waits here, as form data, until the page that starts an ad takes it. */
export const SHARED = { cache: storeKey('shared'), key: '/share-target' } as const;

/** Where a share leads when it could not be kept for that page. */
export const SHARE_LOST_PATH = '/sell?shared=lost';
