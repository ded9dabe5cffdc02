import { listingIdOf } from '../ids.ts';
import type { Action } from './actions.ts';

/** The things on the server that an action changes, and those that decide whether it succeeds. */
export interface Footprint {
  changes?: string[];
  reads?: string[];
}

/** What the device knows of the conversation that an action belongs to. */
export interface KnownThread {
  peerId: string | undefined;
  onServer: boolean;
}

const CONTACT = 'contact:';
const ANY_CONTACT = `${CONTACT}*`;
const contactWith = (userId: string | undefined) => (userId ? CONTACT + userId : ANY_CONTACT);

/**
 * The names are `listing` (an ad's existence and status), `deal` (what an ad says, and who has
 * reserved it), `contact` (whether a user is blocked), `thread` (a conversation's existence) and
 * `archived`. An action that matters only within its own lane needs no footprint.
 */
export function footprintOf({ type, payload }: Action, thread?: KnownThread): Footprint {
  switch (type) {
    case 'sendMessage': {
      const { listingId, conversationId: id, detail } = payload;
      const deal = [`deal:${listingId}`];
      const starts = thread?.onServer ? [] : [`thread:${id}`];
      return {
        changes: [...starts, ...(detail?.kind === 'offer_answer' ? deal : [])],
        reads: [
          `listing:${listingId}`,
          contactWith(thread?.peerId),
          // Any message takes its conversation out of the archive.
          `archived:${id}`,
          ...(detail?.kind === 'offer' ? deal : []),
        ],
      };
    }
    case 'setImportant':
      return { reads: [`thread:${payload.conversationId}`] };
    case 'setArchived': {
      const { conversationId: id } = payload;
      return { changes: [`archived:${id}`], reads: [`listing:${listingIdOf(id)}`] };
    }
    case 'editListing':
      return { changes: [`deal:${payload.id}`] };
    case 'createListing':
    case 'renewListing':
      return { changes: [`listing:${payload.id}`] };
    case 'setListingStatus':
      // A sale, or the end of a reservation, is announced to the buyers who are not blocked.
      return { changes: [`listing:${payload.id}`], reads: [ANY_CONTACT] };
    case 'changeListings':
      // It is not in these ads' own lanes, so it names `deal` to keep its place among their edits.
      return {
        changes: payload.ids.flatMap((id) => [`listing:${id}`, `deal:${id}`]),
        reads: [ANY_CONTACT],
      };
    case 'setBlock':
      return { changes: [contactWith(payload.user.id)] };
    case 'confirmSale':
    case 'review':
      return { reads: [`listing:${listingIdOf(payload.conversationId)}`] };
    default:
      return {};
  }
}

function changesWhatItUses({ changes = [] }: Footprint, other: Footprint): boolean {
  const uses = (name: string) => other.changes?.includes(name) || other.reads?.includes(name);
  return changes.some((name) => uses(name) || (name.startsWith(CONTACT) && uses(ANY_CONTACT)));
}

/** Whether sending two actions the other way round could end differently. */
export function orderMatters(a: Footprint, b: Footprint): boolean {
  return changesWhatItUses(a, b) || changesWhatItUses(b, a);
}
