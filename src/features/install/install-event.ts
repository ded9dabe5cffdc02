import { createStore } from '#src/ui/store.ts';

/** Chromium's `beforeinstallprompt`. */
export interface InstallEvent extends Event {
  prompt(): Promise<unknown>;
}

/** Set while the browser is ready to install the app. */
export const installEvent = createStore<InstallEvent | undefined>(undefined);

/** Called at start-up: the event comes once, and may come before the offer's code has loaded. */
export function catchInstallEvent(): void {
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    installEvent.set(event as InstallEvent);
  });
  addEventListener('appinstalled', () => installEvent.set(undefined));
}
