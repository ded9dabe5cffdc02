import { storeKey } from '#domain/storage-keys.ts';
import { webStorage } from '#src/data/session/web-storage.ts';

const storages = { local: webStorage('localStorage'), session: webStorage('sessionStorage') };

/** A yes or no that this browser remembers, for good or until the tab closes. */
export function deviceChoice(name: string, where: keyof typeof storages = 'local') {
  const key = storeKey(name);
  const storage = storages[where];
  return {
    get: () => storage.getItem(key) !== null,
    set: (chosen: boolean) => (chosen ? storage.setItem(key, 'yes') : storage.removeItem(key)),
  };
}
