import type { Listing } from '#domain/listings/listing.ts';
import type { Locale } from '#domain/locales.ts';
import type { Market } from '#domain/market/market.ts';
import type { Recording } from '#domain/messages/voice.ts';
import type { Notification } from '#domain/notifications/notification.ts';
import type { Action, ActionType, ApiCall } from '#domain/sync/actions.ts';
import type { AuthData, AuthKeeper } from '#domain/sync/auth-data.ts';
import type { CodeSignIn, Login, Registration } from '#domain/users/account-input.ts';
import type { User } from '#domain/users/user.ts';

/** The body of a successful call. */
export interface Answer<Data = unknown> {
  data: Data;
  nextCursor?: string | null;
}

export type ChannelState = 'connecting' | 'connected' | 'disconnected';
export type ConnectionQuality = 'excellent' | 'good' | 'fair' | 'poor';

export interface Connection {
  /** False while the server does not answer, whatever the browser believes. */
  online: boolean;
  messages: ChannelState;
  notifications: ChannelState;
  quality: ConnectionQuality;
  /** Online, but the messages socket has spent its retries. */
  realtimeUnavailable: boolean;
}

export interface StorageUse {
  /** For the whole site, as the browser reckons them. Null where it does not say. */
  usedBytes: number | null;
  quotaBytes: number | null;
  /** The browser has promised not to evict the site's data. */
  persistent: boolean;
  messages: number;
  seenListings: number;
  /** Photos added on this device and still held. */
  photos: number;
}

/** What a page can ask. A call that fails rejects with a SyncError. */
export interface SyncApi {
  login(login: Login, remember: boolean): Promise<User>;
  register(registration: Registration): Promise<User>;
  signInByCode(answer: CodeSignIn): Promise<User>;
  /** Wipes the user's data from the device, unsent work included. */
  logout(): Promise<void>;
  /** Outbox entries and drafts: what a logout would lose. */
  countUnsent(): Promise<number>;

  /** Resolves with the outbox entry's id, which the page may choose, once the action is stored. */
  perform(action: Action, entryId?: string): Promise<string>;
  retry(entryId: string): Promise<void>;
  replace(entryId: string, action: Action): Promise<void>;
  discard(entryId: string): Promise<void>;
  /** Tries the network now, without waiting for the next attempt. */
  syncNow(): Promise<void>;
  /** Shrinks and stores a photo, and gives its id. It is uploaded with the action that names it. */
  addPhoto(file: Blob): Promise<string>;
  /** Moves a recording from its draft to the outbox, once however often it is asked. */
  sendVoice(recording: Recording, action: Action<'sendMessage'>, draftKey: string): Promise<void>;
  /** A recording's bytes, from the device or else from the server. Null if it is gone. */
  loadVoice(id: string): Promise<ArrayBuffer | null>;
  saveDraft(key: string, value: unknown, photoIds?: string[]): Promise<void>;
  deleteDraft(key: string): Promise<void>;

  /** The thread on screen, or null. While the tab is visible it is joined and kept read. */
  openThread(conversationId: string | null): Promise<void>;
  /** Fetches history until the device holds the thread's newest `count` messages, or all. */
  loadOlder(conversationId: string, count: number): Promise<void>;
  /** May be called on every key: it is throttled. */
  typing(conversationId: string): Promise<void>;

  /** The market as the device last saw it, without the network. */
  keptMarket(): Promise<Market | undefined>;
  /** Fetches and keeps the market if it has changed. Gives nothing when it is still `shownVersion`. */
  refreshMarket(shownVersion?: string): Promise<Market | undefined>;

  /** Adds an ad to the recently viewed. */
  viewListing(listing: Listing): Promise<void>;

  /** A GET whose answer is kept, with any ads in it. */
  load(path: string): Promise<Answer>;
  /** The kept answer, without the network. */
  recall(path: string): Promise<Answer | undefined>;
  /** The best without a network: a search among the ads seen, a seen ad, or the kept answer. */
  answerFromDevice(path: string): Promise<Answer | undefined>;
  /** Keeps an answer that came with the server-rendered page. */
  keep(path: string, answer: Answer): Promise<void>;
  /** A call that needs the network. Tokens in its answer become the session's. */
  request(
    call: ApiCall & { timeoutMs?: number; headers?: Record<string, string> },
  ): Promise<Answer>;
  /** Posts a file as the multipart field `file`. */
  upload(path: string, file: File): Promise<Answer>;
  download(path: string): Promise<File>;

  storageUse(): Promise<StorageUse>;
  /** Frees seen ads, kept answers, cached photos and recordings, and old messages. Unsent work and drafts stay. */
  clearCaches(): Promise<void>;
}

export type SyncEvent =
  | { kind: 'connection'; connection: Connection }
  | { kind: 'typing'; conversationId: string }
  /** Every tab hears of them. `leads` is true in one, for what must happen once. */
  | { kind: 'notifications'; notifications: Notification[]; leads: boolean }
  /** The user has put something in the outbox, or back in it. */
  | { kind: 'queued' }
  /** A call that the user waits on got a 429, and is about to be tried again. */
  | { kind: 'rate-limited' }
  | { kind: 'performed'; type: ActionType };

/** What a page lends its worker. */
export interface Host extends AuthKeeper {
  emit(event: SyncEvent): void;
}

/** What a page tells its worker about the browser. */
export interface SyncControls {
  setSession(auth: AuthData | null): Promise<void>;
  setLocale(locale: Locale): Promise<void>;
  setVisible(visible: boolean): Promise<void>;
  /** The browser's `online` or `offline` event: a hint, which is checked. */
  networkChanged(): Promise<void>;
}

export interface SyncWorker {
  attach(host: Host): void;
  call(method: keyof (SyncApi & SyncControls), args: unknown[]): Promise<unknown>;
}
