import type { DescribedAlert } from '#domain/push/push-message.ts';

declare const self: ServiceWorkerGlobalScope;

declare global {
  interface PushEvent {
    /** With Declarative Web Push, the alert that the browser is about to show. */
    readonly notification?: DescribedAlert | null;
  }
  interface ServiceWorkerGlobalScopeEventMap {
    sync: ExtendableEvent & { tag: string };
  }
}

/** `self`, which TypeScript otherwise takes for any kind of worker. */
export const scope = self;

export function openWindows(): Promise<readonly WindowClient[]> {
  return scope.clients.matchAll({ type: 'window', includeUncontrolled: true });
}
