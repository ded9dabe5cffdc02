import type { Action } from '#domain/sync/actions.ts';
import { displayName } from '#domain/users/display-name.ts';

/** The user's own words in an action: what the list of unsent things shows, and Copy copies. */
export function wordsOf({ type, payload }: Action): string {
  const lines = (...parts: (string | null | undefined)[]) => parts.filter(Boolean).join('\n');
  switch (type) {
    case 'sendMessage':
      return payload.content;
    case 'createListing':
      return lines(payload.fields.title, payload.fields.description);
    case 'editListing':
      return lines(payload.changes.title, payload.changes.description);
    case 'updateProfile':
      return lines(payload.name, payload.username, payload.phone);
    case 'updateShop': {
      const { name, description, address, awayText, replies = [] } = payload;
      return lines(name, description, address, awayText, ...replies);
    }
    case 'review':
    case 'replyToReview':
      return payload.text;
    case 'report':
      return payload.details;
    case 'setFavourite':
      return payload.listing.title;
    case 'setFollow':
    case 'setBlock':
      return displayName(payload.user);
    case 'saveSearch':
      return new URLSearchParams(payload.query).get('q') ?? '';
    default:
      return '';
  }
}

/** For an action that is one text, how to put another text in its place. */
export function rewriterOf({ type, payload }: Action): ((text: string) => Action) | undefined {
  switch (type) {
    case 'sendMessage':
      return payload.detail ? undefined : (content) => ({ type, payload: { ...payload, content } });
    case 'review':
      return (text) => ({ type, payload: { ...payload, text } });
    case 'replyToReview':
      return (text) => ({ type, payload: { ...payload, text } });
    case 'report':
      return (details) => ({ type, payload: { ...payload, details } });
  }
}

/** For an action that a form made, the page of that form. */
export function editPathOf({ type, payload }: Action): string | undefined {
  if (type === 'createListing' || type === 'editListing') return `/listings/${payload.id}/edit`;
  if (type === 'updateProfile') return '/profile';
  if (type === 'updateShop') return '/my-shop';
}
