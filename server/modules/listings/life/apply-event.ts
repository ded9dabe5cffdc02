import { isDeepStrictEqual } from 'node:util';
import { type AdEvent, nextState, type Outcome } from '#domain/listings/ad-life.ts';
import { releasePhotos } from '#server/modules/media/photos/remove-photos.ts';
import type { Write } from '#server/platform/feed/write.ts';
import type { Actor } from '#server/platform/http/caller.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { recordStaffAction } from '#server/platform/staff-actions.ts';
import { contentOfRow, type ListingContent, type ListingRow } from '../listing-rows.ts';
import { notifyOwner } from '../notify-owner.ts';
import { announceChange } from '../save-listing.ts';
import { recordSale } from './sales.ts';
import { stateColumns, stateOf } from './state-columns.ts';

interface Options {
  /** With an `edit` event: what the ad now says. */
  content?: Partial<ListingContent>;
  /** Whose decision this is, for the log. */
  moderator?: Actor;
  /** The same is being done to many ads, so the owner gets one summary of them. */
  inBulk?: boolean;
}

/** The title and price stay, since buyers keep threads that are about them. */
const EMPTIED = {
  description: '',
  district: null,
  locality: null,
  attributes: '{}',
  photos: '[]',
  reference: null,
};

/**
 * The one writer of an ad's status, holds, take-down, reservation and sales. The caller holds the
 * listing's lock, and has checked that this person may send the event.
 */
export async function applyEvent(
  write: Write,
  before: ListingRow,
  event: AdEvent,
  { content, moderator, inBulk }: Options = {},
): Promise<ListingRow> {
  const outcome = nextState(stateOf(before), event, write.now);
  if (!outcome) throw new Refusal(409, 'bad_transition');
  const { state, notification, reservationEnd, sale } = outcome;
  if (!content && isDeepStrictEqual(state, stateOf(before))) return before;
  const isDeleted = state.status === 'deleted';

  const after = await write.db
    .updateTable('listings')
    .set({
      ...stateColumns(state),
      ...(content && { ...content, version: before.version + 1 }),
      ...(isDeleted && EMPTIED),
      before_edit: contentBeforeEdit(before, outcome, event),
      updated_at: write.now,
    })
    .where('id', '=', before.id)
    .returningAll()
    .executeTakeFirstOrThrow();
  await announceChange(write, { before, after, reservationEnd });

  if (sale) await recordSale(write, after, sale);
  if (isDeleted) await releasePhotos(write, `listing:${after.id}`);
  const action = event.type === 'verify' && !event.verified ? 'listing_unverified' : notification;
  if (moderator && action) {
    const note = 'reason' in event ? event.reason : undefined;
    await recordStaffAction(write, moderator, {
      action,
      subjectId: after.id,
      subject: after.title,
      note,
    });
  }
  const isSanction = ['reject', 'take_down', 'remove'].includes(event.type);
  if (notification) await notifyOwner(write, after, notification, { always: isSanction, inBulk });
  return after;
}

/** What the ad last said unchallenged is kept for as long as a moderator has yet to see its edits. */
function contentBeforeEdit(before: ListingRow, { state }: Outcome, event: AdEvent) {
  if (state.status === 'deleted' || (state.holds.length === 0 && !state.takenDown)) return null;
  const isFirstEdit = event.type === 'edit' && before.holds === '[]';
  return before.before_edit ?? (isFirstEdit ? JSON.stringify(contentOfRow(before)) : null);
}
