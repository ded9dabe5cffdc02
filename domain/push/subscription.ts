export const PUSH_PATHS = {
  key: '/notifications/push/key',
  subscription: '/notifications/push/subscription',
  subscribe: '/notifications/push/subscribe',
  unsubscribe: '/notifications/push/unsubscribe',
} as const;

function bytesOf(base64url: string) {
  const binary = atob(base64url.replaceAll('-', '+').replaceAll('_', '/'));
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}

export function isMadeWithKey({ options }: PushSubscription, publicKey: string): boolean {
  return new Uint8Array(options.applicationServerKey ?? []).join() === bytesOf(publicKey).join();
}

/** Whether this browser has Declarative Web Push, which added `navigate` to notifications. */
export const isDeclarative = () => 'navigate' in Notification.prototype;

/** Takes a new subscription in place of any other, and gives the body that registers it. */
export async function subscribeAfresh(manager: PushManager, publicKey: string, userAgent: string) {
  await (await manager.getSubscription())?.unsubscribe();
  const applicationServerKey = bytesOf(publicKey);
  const made = await manager.subscribe({ userVisibleOnly: true, applicationServerKey });
  return {
    subscription: made.toJSON(),
    endpoint: made.endpoint,
    userAgent,
    declarative: isDeclarative(),
  };
}
