/** Where the browser refuses web storage or it is full, values last as long as the page. */
export function webStorage(name: 'localStorage' | 'sessionStorage') {
  const inMemory = new Map<string, string>();
  const attempt = <T>(use: (storage: Storage) => T, otherwise?: () => void): T | null => {
    try {
      return use(window[name]);
    } catch (error) {
      console.warn(`${name} is unavailable`, error);
      otherwise?.();
      return null;
    }
  };
  return {
    getItem: (key: string) => inMemory.get(key) ?? attempt((storage) => storage.getItem(key)),
    setItem(key: string, value: string) {
      inMemory.delete(key);
      attempt(
        (storage) => storage.setItem(key, value),
        () => inMemory.set(key, value),
      );
    },
    removeItem(key: string) {
      inMemory.delete(key);
      attempt((storage) => storage.removeItem(key));
    },
  };
}
