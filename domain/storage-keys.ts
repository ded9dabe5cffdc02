export const AUTH_DATA_KEY = 'authData';
export const LANGUAGE_COOKIE = 'joutia-locale';
export const OUTBOX_SYNC_TAG = 'joutia-outbox';

/** The name under which a store, lock or channel is kept in the browser. */
export function storeKey(storeId: string): string {
  return `joutia-${storeId}`;
}

export const PHOTO_CACHE = storeKey('photos');
