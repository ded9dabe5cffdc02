import { newId } from '#domain/ids.ts';
import type { ListingFields } from '#domain/listings/listing-input.ts';
import { mergeEdit } from '#domain/listings/merge-edit.ts';
import type { Action } from '#domain/sync/actions.ts';
import type { OutboxEntry } from './rows.ts';
import type { Replica } from './transactions.ts';

// How the outbox entries of one ad bear on each other. Everything here runs inside a transaction.

type Edit = Action<'editListing'>;
type Field = keyof ListingFields;

const FRESH = { delivery: { state: 'waiting' }, attempts: 0 } as const;

function entriesOfAd({ db, userId }: Replica, id: string): Promise<OutboxEntry[]> {
  return db.outbox
    .where({ userId })
    .filter(({ lane }) => lane === `listing:${id}`)
    .toArray();
}

const editsIn = (entries: OutboxEntry[]) => entries.filter((entry) => entry.type === 'editListing');
const postIn = (entries: OutboxEntry[]) => entries.find((entry) => entry.type === 'createListing');
const fieldsIn = ({ payload }: Edit) => Object.keys(payload.changes) as Field[];

function isSurelyNotOnServer({ delivery, attempts }: OutboxEntry): boolean {
  return delivery.state === 'failed' || (delivery.state === 'waiting' && attempts === 0);
}

/** An ad that the server surely does not have is rewritten, so that it is checked only once. */
export async function foldIntoPost(replica: Replica, edit: Edit): Promise<string | undefined> {
  const { outbox } = replica.db;
  const entries = await entriesOfAd(replica, edit.payload.id);
  const post = postIn(entries);
  if (!post || !isSurelyNotOnServer(post)) return undefined;

  const edits = editsIn(entries);
  const fields = [...edits, edit].reduce(
    (current, { payload }) => mergeEdit(current, payload.changes, payload.base).merged,
    post.payload.fields,
  );
  const id = newId();
  await outbox.bulkDelete(edits.map(({ order }) => order));
  await outbox.put({ ...post, ...FRESH, id, payload: { ...post.payload, fields } });
  return id;
}

/**
 * Keeps an ad that is deleted before its post is acknowledged from being published. Gives true if
 * the deletion then has nothing left to do.
 *
 * A post that was tried may have arrived, or may still be on its way. So a deletion is sent under
 * the post's own client id: the server answers each id once, and will refuse a late copy.
 */
export async function callOffPost(replica: Replica, deletion: Action<'setListingStatus'>) {
  const { outbox } = replica.db;
  const entries = await entriesOfAd(replica, deletion.payload.id);
  const post = postIn(entries);
  if (!post || post.delivery.state === 'acknowledged') return false;
  await outbox.bulkDelete(entries.map(({ order }) => order));
  if (isSurelyNotOnServer(post)) return true;
  await outbox.add({ ...post, ...deletion, ...FRESH, callsOff: true });
  return false;
}

/**
 * An edit follows this device's earlier edits of the same fields, even if its form was opened
 * before they were saved. The server would otherwise take them for another device's.
 */
export async function afterOwnEdits(replica: Replica, edit: Edit): Promise<Edit> {
  const base = { ...edit.payload.base };
  for (const { payload, delivery } of editsIn(await entriesOfAd(replica, edit.payload.id))) {
    if (delivery.state === 'failed') continue;
    // Attributes are merged one by one, from the base that their form was opened with.
    for (const field of fieldsIn(edit).filter((name) => name !== 'attributes')) {
      if (field in payload.changes) Object.assign(base, { [field]: payload.changes[field] });
    }
  }
  return { ...edit, payload: { ...edit.payload, base } };
}

/**
 * For an edit that was refused or discarded, whose values the server will not have. The next edit
 * of each of its fields starts from the older value instead, and takes that field over, so that a
 * retry cannot undo it. An edit that is left with no field is dropped.
 */
export async function rebaseEditsAfter(replica: Replica, lost: OutboxEntry): Promise<void> {
  if (lost.type !== 'editListing') return;
  const { outbox } = replica.db;
  const later = editsIn(await entriesOfAd(replica, lost.payload.id)).filter(
    (edit) => edit.order > lost.order && edit.delivery.state === 'waiting',
  );
  const changes = { ...lost.payload.changes };
  for (const field of fieldsIn(lost)) {
    const next = later.find(({ payload }) => field in payload.changes);
    if (!next) continue;
    Object.assign(next.payload.base, { [field]: lost.payload.base[field] });
    delete changes[field];
    await outbox.put(next);
  }
  const row = outbox.where({ id: lost.id });
  if (Object.keys(changes).length === 0 && later.length > 0) await row.delete();
  else await row.modify((entry) => void Object.assign(entry.payload, { changes }));
}
