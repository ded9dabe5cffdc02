import type { BulkChange } from '../listings/bulk-change.ts';
import type { Listing } from '../listings/listing.ts';
import type { ListingFields, StatusChange } from '../listings/listing-input.ts';
import type { NewMessage } from '../messages/message.ts';
import type { ShopChanges } from '../shops/shop.ts';
import type { NewReport } from '../trust/report.ts';
import type { NewReview } from '../trust/review.ts';
import type { ProfileChanges } from '../users/account-input.ts';
import type { PublicUser } from '../users/user.ts';

/** Carries an outbox entry's client id. The server answers a repeat with the first result. */
export const CLIENT_ID_HEADER = 'idempotency-key';
/** Counts the user's retries of that entry. A refusal is repeated too, until the count rises. */
export const RETRY_HEADER = 'x-joutia-retry';
/** Says whose outbox a call comes from, when only the device cookie vouches for it. */
export const DEVICE_USER_HEADER = 'x-joutia-user';

/** Everything a user can do offline. Stored in outboxes, so a payload may only ever gain fields. */
export interface Payloads {
  sendMessage: Omit<NewMessage, 'clientId' | 'retry'> & { conversationId: string };
  markRead: { conversationId: string; upTo: number };
  markDelivered: { conversationId: string; upTo: number };
  setImportant: { conversationId: string; important: boolean };
  setArchived: { conversationId: string; archived: boolean };
  readNotification: { id: string };
  /** The ids are those that the user saw, so that a newer one on the server is spared. */
  readAllNotifications: { ids: string[] };
  deleteNotification: { id: string };
  clearNotifications: { ids: string[] };
  updateProfile: ProfileChanges;
  updateShop: ShopChanges;
  createListing: { id: string; fields: ListingFields };
  editListing: { id: string; changes: Partial<ListingFields>; base: Partial<ListingFields> };
  setListingStatus: { id: string } & StatusChange;
  renewListing: { id: string };
  /** Any number of ads that the server has. The outbox stores them as one entry for each call. */
  changeListings: { ids: string[]; change: BulkChange };
  setFavourite: { listing: Listing; on: boolean };
  saveSearch: { id: string; query: string };
  deleteSavedSearch: { id: string };
  setFollow: { user: PublicUser; on: boolean };
  setBlock: { user: PublicUser; on: boolean };
  report: NewReport;
  confirmSale: { conversationId: string };
  review: NewReview;
  replyToReview: { id: string; text: string };
}
export type ActionType = keyof Payloads;
export type Action<T extends ActionType = ActionType> = {
  [K in T]: { type: K; payload: Payloads[K] };
}[T];

export interface ApiCall {
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** Below /api. */
  path: string;
  body?: unknown;
}

export interface Dispatch extends ApiCall {
  /** Actions of one lane leave in order. Between lanes, order.ts says what must wait. */
  lane: string;
  /** Photos to upload first, where the device still holds them. */
  photos?: string[];
  /** Likewise a recording. */
  voiceId?: string;
}

const via = (lane: string, method: ApiCall['method'], path: string, body?: unknown): Dispatch => ({
  lane,
  method,
  path,
  body,
});

const onThread = (id: string, step: string, body: unknown) =>
  via(`marks:${id}`, 'POST', `/messages/conversation/${id}/${step}`, body);

const toggle = (path: string, on: boolean) => via(path, on ? 'PUT' : 'DELETE', path);

const DISPATCHES: { [T in ActionType]: (payload: Payloads[T]) => Dispatch } = {
  sendMessage: (message) => ({
    ...via(`conversation:${message.conversationId}`, 'POST', '/messages', message),
    photos: message.detail?.kind === 'photo' ? [message.detail.photoId] : [],
    voiceId: message.detail?.kind === 'voice' ? message.detail.voiceId : undefined,
  }),
  markRead: ({ conversationId, upTo }) => onThread(conversationId, 'read', { upTo }),
  markDelivered: ({ conversationId, upTo }) => onThread(conversationId, 'delivered', { upTo }),
  setImportant: ({ conversationId, ...body }) => onThread(conversationId, 'important', body),
  setArchived: ({ conversationId, ...body }) => onThread(conversationId, 'archived', body),
  readNotification: ({ id }) => via('notifications', 'PATCH', `/notifications/${id}/read`),
  readAllNotifications: (body) =>
    via('notifications', 'PATCH', '/notifications/mark-all-read', body),
  deleteNotification: ({ id }) => via('notifications', 'DELETE', `/notifications/${id}`),
  clearNotifications: (body) => via('notifications', 'DELETE', '/notifications/clear-all', body),
  updateProfile: (changes) => ({
    ...via('profile', 'PATCH', '/users/profile', changes),
    photos: changes.avatar ? [changes.avatar] : [],
  }),
  updateShop: (changes) => ({
    ...via('shop', 'PATCH', '/users/shop', changes),
    photos: [changes.logo, changes.cover].flatMap((id) => id ?? []),
  }),
  createListing: ({ id, fields }) => ({
    ...via(`listing:${id}`, 'POST', '/listings', { id, ...fields }),
    photos: fields.photos,
  }),
  editListing: ({ id, changes, base }) => ({
    ...via(`listing:${id}`, 'PATCH', `/listings/${id}`, { ...changes, base }),
    photos: changes.photos,
  }),
  setListingStatus: ({ id, ...change }) =>
    via(`listing:${id}`, 'POST', `/listings/${id}/status`, change),
  renewListing: ({ id }) => via(`listing:${id}`, 'POST', `/listings/${id}/renew`),
  changeListings: (body) => via('listings', 'POST', '/users/listings/bulk', body),
  setFavourite: ({ listing, on }) => toggle(`/favourites/${listing.id}`, on),
  saveSearch: (search) => via('saved-searches', 'POST', '/saved-searches', search),
  deleteSavedSearch: ({ id }) => via('saved-searches', 'DELETE', `/saved-searches/${id}`),
  setFollow: ({ user, on }) => toggle(`/follows/${user.id}`, on),
  setBlock: ({ user, on }) => toggle(`/blocks/${user.id}`, on),
  report: (report) => via('reports', 'POST', '/reports', report),
  confirmSale: ({ conversationId }) =>
    via('reviews', 'POST', `/messages/conversation/${conversationId}/confirm-sale`),
  review: (review) => via('reviews', 'POST', '/reviews', review),
  replyToReview: ({ id, text }) => via('reviews', 'POST', `/reviews/${id}/reply`, { text }),
};

export function dispatchOf<T extends ActionType>(action: Action<T>): Dispatch {
  return DISPATCHES[action.type](action.payload);
}
