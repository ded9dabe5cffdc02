import {
  isDeclarative,
  isMadeWithKey,
  PUSH_PATHS,
  subscribeAfresh,
} from '#domain/push/subscription.ts';
import { storeKey } from '#domain/storage-keys.ts';
import { isUnreachable } from '#domain/sync/sync-error.ts';
import { request } from '#src/data/request.ts';
import { authStore } from '#src/data/session/session.ts';
import { deviceChoice } from '#src/features/install/device-choice.ts';
import { needsHomeScreen } from '#src/features/install/platform.ts';
import { serviceWorker } from '#src/features/install/service-worker-link.ts';
import { createStore } from '#src/ui/store.ts';

export type PushState =
  | 'checking'
  | 'on'
  /** Alerts come only from an open page: push has failed, or the browser has none. */
  | 'whileOpen'
  /** The same by design: a login that ends with its tab must not leave alerts behind. */
  | 'notRemembered'
  | 'off'
  | 'blocked'
  | 'needsHomeScreen'
  | 'unsupported';

export const pushState = createStore<PushState>('checking');

const switchedOff = (userId: string) => deviceChoice(`push-off:${userId}`);

export function mayAskPermission(userId: string): boolean {
  return pushState.get() === 'off' && !switchedOff(userId).get();
}

/** Brings the browser's subscription and the server's in line with what the user has chosen. */
export async function alignPush(userId: string): Promise<void> {
  const align = async () => pushState.set(await aligned(userId));
  // Two tabs would each replace the other's subscription.
  // A browser that blocks site data refuses locks too.
  await (navigator.locks?.request(storeKey('push'), align).catch(align) ?? align());
}

/** Call it from a tap: browsers ask for permission only then. */
export async function switchPush(userId: string, on: boolean): Promise<void> {
  switchedOff(userId).set(!on);
  if (on) await Notification.requestPermission();
  await alignPush(userId);
  if (!on) await request({ method: 'DELETE', path: PUSH_PATHS.unsubscribe }).catch(console.warn);
}

/** Needs no network: the server learns of it from the push service's next answer. */
export async function dropSubscription(): Promise<void> {
  const manager = (await serviceWorker())?.pushManager;
  await (await manager?.getSubscription())?.unsubscribe();
}

async function aligned(userId: string): Promise<PushState> {
  if (!('Notification' in window)) return needsHomeScreen() ? 'needsHomeScreen' : 'unsupported';
  if (Notification.permission === 'denied') return 'blocked';
  if (Notification.permission === 'default') return 'off';
  const isOff = switchedOff(userId).get();
  if (isOff || !authStore().current?.remember) {
    await dropSubscription().catch(console.warn);
    return isOff ? 'off' : 'notRemembered';
  }
  const manager = (await serviceWorker())?.pushManager;
  if (!manager) return 'whileOpen';
  try {
    await ensureSubscribed(manager);
    return 'on';
  } catch (error) {
    console.warn('Push could not be set up', error);
    return isUnreachable(error) && (await manager.getSubscription()) ? 'on' : 'whileOpen';
  }
}

async function ensureSubscribed(manager: PushManager): Promise<void> {
  const [held, known] = await Promise.all([
    manager.getSubscription(),
    request<{ subscription: PushSubscriptionJSON | null; publicKey: string; declarative: boolean }>(
      {
        method: 'GET',
        path: PUSH_PATHS.subscription,
      },
    ),
  ]);
  const { subscription, publicKey, declarative } = known.data;
  // One that the server lacks may have been dropped as dead, so it is not sent again.
  const isKnown = held && held.endpoint === subscription?.endpoint;
  if (isKnown && isMadeWithKey(held, publicKey) && declarative === isDeclarative()) return;
  const body = await subscribeAfresh(manager, publicKey, navigator.userAgent);
  await request({ method: 'POST', path: PUSH_PATHS.subscribe, body }).catch(async (error) => {
    // Offline, a subscription that the browser holds is taken as proof that push works.
    await dropSubscription();
    throw error;
  });
}
