import { SHARED } from '#domain/push/worker-messages.ts';

export interface Shared {
  files: File[];
  text: string;
}

/** What another app has shared with this one. It is given only once. */
export async function takeShared(): Promise<Shared | undefined> {
  if (!('caches' in window)) return undefined;
  const kept = await caches.match(SHARED.key, { cacheName: SHARED.cache });
  const form = await kept?.formData();
  if (!form || !(await caches.delete(SHARED.cache))) return undefined;
  return {
    files: form.getAll('photos').filter((part) => part instanceof File),
    text: String(form.get('title') || form.get('text') || ''),
  };
}
