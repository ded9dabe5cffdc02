import type { DeviceDatabase } from '#src/db/database.ts';
import type { StorageUse } from './sync-api.ts';
import type { AddressedNews } from './tabs/news.ts';
import type { Clock } from './time/clock.ts';

export interface Network {
  /** The path is below /api. */
  fetch(path: string, init: RequestInit): Promise<Response>;
  clock: Clock;
}

export type Namespace = '/messages' | '/notifications';

/** One attempt at a socket.io connection. It never reconnects by itself. */
export interface LiveSocket {
  on(event: string, listener: (...args: never[]) => void): void;
  emit(event: string, payload: unknown): void;
  /** No listener is called after this. */
  close(): void;
  transport(): string;
}

export interface Locks {
  request(name: string, options: LockOptions, hold: () => Promise<void>): Promise<unknown>;
}

/** All that the engine takes from its surroundings, so that a simulation can stand in for them. */
export interface Platform extends Network {
  db: DeviceDatabase;
  openSocket(namespace: Namespace, auth: { token: string; locale: string }): LiveSocket;
  /** Missing on plain http. */
  locks: Locks | undefined;
  tabs: { post(news: AddressedNews): void; listen(hear: (news: AddressedNews) => void): void };
  shrinkPhoto(file: Blob): Promise<{ blob: Blob; width: number; height: number }>;
  storage: {
    estimate(): Promise<Pick<StorageUse, 'usedBytes' | 'quotaBytes' | 'persistent'>>;
    dropCachedPhotos(): Promise<void>;
  };
  /** For errors of work that nobody awaits. */
  report(error: unknown): void;
}
