import { MINUTE_MS } from '#domain/timing.ts';
import type { Answer, SyncApi } from '#workers/sync-api.ts';
import { sync } from './sync.ts';

/** A call that needs the network, with the type that its route answers. */
export function request<Data = unknown>(
  call: Parameters<SyncApi['request']>[0],
): Promise<Answer<Data>> {
  return sync.request(call) as Promise<Answer<Data>>;
}

/** Fetches a file with the user's session, and hands it to the browser to save. */
export async function saveDownload(path: string): Promise<void> {
  saveFile(await sync.download(path));
}

export function saveFile(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), MINUTE_MS);
}
