import type { Listing } from '#domain/listings/listing.ts';
import type { Action, ActionType } from '#domain/sync/actions.ts';
import type { Failure } from '#domain/sync/sync-error.ts';

export interface Owner {
  userId: string;
  remembered: boolean;
  /** The session has expired: the copy is kept for this user's next login, and hidden. */
  hidden: boolean;
  /** The first load from the server has finished. */
  loaded: boolean;
}

export interface Failed {
  state: 'failed';
  reason: Failure;
  /** A failed message's place in its thread. Entries that an older app stored do not have it. */
  afterSeq?: number;
}

export type Delivery =
  | { state: 'waiting' }
  | { state: 'sending' }
  | Failed
  /** Stored by the server, and still shown from here until the copy has caught up with it. */
  | { state: 'acknowledged'; seq?: number };

export type OutboxEntry<T extends ActionType = ActionType> = Action<T> & {
  order: number;
  /** The client id, by which the server knows a repeat. */
  id: string;
  userId: string;
  lane: string;
  /** How often the user has chosen Retry. */
  retries?: number;
  createdAt: string;
  delivery: Delivery;
  /** Above 0, the server may have it even though no answer came. */
  attempts: number;
  /** The ad of a conversation that the server does not know yet. */
  about?: Listing;
  /** It only uses up the client id of a post that was called off: see `callOffPost`. */
  callsOff?: true;
};

export interface Draft<Value = unknown> {
  userId: string;
  key: string;
  value: Value;
  /** Photos on the device that the draft needs kept. */
  photos: string[];
  updatedAt: number;
}

/** WebKit's private tabs refuse a Blob in IndexedDB. Only rows that older apps stored hold one. */
type PhotoContent = { bytes: ArrayBuffer; type: string } | { blob: Blob };

export type LocalPhoto = PhotoContent & {
  id: string;
  userId: string;
  width: number;
  height: number;
  uploaded: boolean;
  addedAt: number;
};

export function fileOf(photo: LocalPhoto): Blob {
  return 'blob' in photo ? photo.blob : new Blob([photo.bytes], { type: photo.type });
}

/** A recording that waits to be uploaded, or a copy of one that the server has. */
export interface LocalVoice {
  id: string;
  userId: string;
  /** Null once the server has said that it is gone. */
  bytes: ArrayBuffer | null;
  /** Known only of one that was recorded here. */
  seconds?: number;
  uploaded: boolean;
  addedAt: number;
}

export interface SeenListing {
  id: string;
  listing: Listing;
  seenAt: number;
  /** When its own page was last opened. */
  viewedAt?: number;
}

export interface KeptAnswer {
  /** The empty string for a visitor. */
  userId: string;
  path: string;
  body: unknown;
  seenAt: number;
}
