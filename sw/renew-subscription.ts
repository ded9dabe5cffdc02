import { PUSH_PATHS, subscribeAfresh } from '#domain/push/subscription.ts';
import { DEVICE_USER_HEADER } from '#domain/sync/actions.ts';
import { deviceDatabase } from '#src/db/database.ts';
import { currentUserId } from '#src/db/ownership.ts';
import { scope } from './scope.ts';

async function call(path: string, init?: RequestInit) {
  const response = await fetch(`/api${path}`, init);
  if (!response.ok) throw new Error(`${path} answered ${response.status}.`);
  return (await response.json()).data;
}

/** The device cookie vouches for the call. If it fails, the next page to open subscribes again. */
export async function renewSubscription(): Promise<void> {
  const userId = await currentUserId(deviceDatabase());
  if (!userId) return;
  const { publicKey } = await call(PUSH_PATHS.key);
  const { pushManager } = scope.registration;
  await call(PUSH_PATHS.subscribe, {
    method: 'POST',
    headers: { 'content-type': 'application/json', [DEVICE_USER_HEADER]: userId },
    body: JSON.stringify(await subscribeAfresh(pushManager, publicKey, navigator.userAgent)),
  });
}
