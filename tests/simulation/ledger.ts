import { STATUS_AFTER } from '#domain/listings/bulk-change.ts';
import { wordsOf } from '#src/features/outbox/entry-words.ts';

/** What a write sets: a name for the thing, and its value. Later writes may set it again. */
function settingsOf(userId, { type, payload }) {
  const own = (name, value) => [[`${userId} ${name}`, value]];
  const ofAd = (fields) =>
    ['title', 'description'].flatMap((name) =>
      name in fields ? own(`ad ${payload.id} ${name}`, fields[name]) : [],
    );
  const gone = (id) => own(`notification ${id}`, false);
  switch (type) {
    case 'setImportant':
      return own(`important ${payload.conversationId}`, payload.important);
    case 'updateProfile':
      return own('name', payload.name);
    case 'updateShop':
      return own('shop', payload.description);
    case 'createListing':
      return ofAd(payload.fields);
    case 'editListing':
      return ofAd(payload.changes);
    case 'setListingStatus':
      return own(`ad ${payload.id} status`, payload.status);
    case 'renewListing':
      return own(`ad ${payload.id} status`, 'approved');
    case 'changeListings':
      return payload.ids.flatMap((id) => own(`ad ${id} status`, STATUS_AFTER[payload.change]));
    case 'setFavourite':
      return own(`favourite ${payload.listing.id}`, payload.on);
    case 'saveSearch':
    case 'deleteSavedSearch':
      return own(`search ${payload.id}`, type === 'saveSearch');
    case 'setFollow':
      return own(`follow ${payload.user.id}`, payload.on);
    case 'setBlock':
      return own(`block ${payload.user.id}`, payload.on);
    case 'report':
      return own(`report ${payload.subjectId}`, payload.details);
    case 'confirmSale':
      return own(`confirmed ${payload.conversationId}`, true);
    case 'review':
      return own(`review ${payload.conversationId}`, payload.text);
    case 'replyToReview':
      return own(`reply ${payload.id}`, payload.text);
    case 'deleteNotification':
      return gone(payload.id);
    case 'clearNotifications':
      return payload.ids.flatMap(gone);
    default:
      return [];
  }
}

/** The same names and values, read straight from the server's tables. */
async function serverSettings(db) {
  const values = new Map();
  const read = async (table, settings) => {
    for (const row of await db.selectFrom(table).selectAll().execute()) {
      for (const [name, value] of settings(row)) values.set(name, value);
    }
  };
  await read('users', (row) => [
    [`${row.id} name`, row.name],
    [`${row.id} shop`, JSON.parse(row.shop)?.description],
  ]);
  await read('listings', (row) =>
    ['title', 'description', 'status'].map((name) => [
      `${row.owner_id} ad ${row.id} ${name}`,
      row[name],
    ]),
  );
  await read('members', (row) => [
    [`${row.user_id} important ${row.conversation_id}`, Boolean(row.important)],
  ]);
  await read('favourites', (row) => [[`${row.user_id} favourite ${row.listing_id}`, true]]);
  await read('saved_searches', (row) => [[`${row.user_id} search ${row.id}`, true]]);
  await read('relations', (row) => [[`${row.user_id} ${row.kind} ${row.other_id}`, true]]);
  await read('notifications', (row) => [[`${row.user_id} notification ${row.id}`, true]]);
  await read('reports', (row) => [[`${row.reporter_id} report ${row.subject_id}`, row.details]]);
  await read('sales', (row) =>
    row.confirmed ? [[`${row.buyer_id} confirmed ${row.listing_id}-${row.buyer_id}`, true]] : [],
  );
  await read('reviews', (row) => [
    [`${row.author_id} review ${row.conversation_id}`, row.text],
    [`${row.subject_id} reply ${row.id}`, row.reply],
  ]);
  return values;
}

/** Every write that a device was asked for, to be held against the server at the end. */
export class Ledger {
  readonly writes = [];

  /** A write is owed to the server from when the device says that it has stored it. */
  note(device, user, action) {
    const write = { device, userId: user.id, action, entryId: undefined, owed: false };
    this.writes.push(write);
    return write;
  }

  /** The user deleted these entries, or the browser did. They may still have arrived. */
  excuse(entries) {
    for (const entry of entries) this.excuseSkipped(entry);
    for (const write of this.writesIn(entries)) write.owed = false;
  }

  /** A failed message that is tried again goes after those written since. */
  allowOutOfOrder(entry) {
    for (const write of this.writesIn([entry])) write.anyOrder = true;
  }

  /** `left` is what the outboxes still show. */
  async problems(db, left) {
    const problems = [];
    for (const entry of left) {
      const refused = left.some(
        (other) => other.lane === entry.lane && other.type === 'createListing',
      );
      if (entry.delivery.state !== 'failed' && !refused) {
        problems.push(`stuck: ${entry.type} is still ${entry.delivery.state}`);
      }
      const write = this.writesIn([entry]).at(-1);
      if (write && entry.type !== 'createListing' && wordsOf(entry) !== wordsOf(write.action)) {
        problems.push(`garbled: a failed ${entry.type} has lost its text`);
      }
      this.allowOutOfOrder(entry);
    }
    this.excuse(left);
    return [...problems, ...(await this.messageProblems(db)), ...(await this.settingProblems(db))];
  }

  /** The ads that a bulk change skipped are an entry of their own, under another id. */
  private excuseSkipped({ userId, payload, delivery }) {
    if (delivery.reason?.code !== 'ads_skipped') return;
    for (const write of this.writes) {
      if (write.userId !== userId || write.action.payload.change !== payload.change) continue;
      write.skipped = [...(write.skipped ?? []), ...payload.ids];
    }
  }

  /** Edits of an unsent ad share its entry, under a new id each time. */
  private writesIn(entries) {
    return this.writes.filter(({ entryId, action }) =>
      entries.some(
        ({ id, type, payload }) =>
          id === entryId || (type === 'createListing' && payload.id === action.payload.id),
      ),
    );
  }

  private async messageProblems(db) {
    const rows = await db.selectFrom('messages').selectAll().execute();
    const problems = [];
    const lastSeq = new Map();
    for (const { device, userId, action, owed, anyOrder } of this.writes) {
      if (action.type !== 'sendMessage') continue;
      const { content, conversationId } = action.payload;
      const found = rows.filter((row) => row.content === content);
      if (found.length > 1) problems.push(`doubled: ${content} exists ${found.length} times`);
      if (found.length === 0 && owed) problems.push(`lost: ${content} from ${device.name}`);
      if (found.length === 0) continue;
      const [{ seq, sender_id, conversation_id }] = found;
      if (sender_id !== userId || conversation_id !== conversationId) {
        problems.push(`misdelivered: ${content}`);
      }
      if (!owed || anyOrder) continue;
      const lane = `${device.name} ${userId} ${conversationId}`;
      if (seq < lastSeq.get(lane)) problems.push(`misordered: ${content} from ${device.name}`);
      lastSeq.set(lane, seq);
    }
    return problems;
  }

  /** The server must hold some device's last owed value, or one that may have come after it. */
  private async settingProblems(db) {
    const actual = await serverSettings(db);
    const byName = new Map();
    for (const write of this.writes) {
      for (const [name, value] of settingsOf(write.userId, write.action)) {
        // A renewal brings a paused ad back, but sets nothing on a live one.
        const { type, payload } = write.action;
        const isRenewal = type === 'renewListing' || payload.change === 'renew';
        const isSkipped = write.skipped?.some((id) => name.includes(id));
        const owed = write.owed && !isRenewal && !isSkipped;
        byName.set(name, [...(byName.get(name) ?? []), { ...write, value, owed }]);
      }
    }
    return [...byName].flatMap(([name, writes]) => {
      if (!writes.some(({ owed }) => owed)) return [];
      // Deleting an ad erases its description, and calls off its post and edits if they are unsent.
      const [, ad, field] = /^(.* ad \w+) (\w+)$/.exec(name) ?? [];
      const status = actual.get(`${ad} status`);
      const wasDeleted = byName.get(`${ad} status`)?.some(({ value }) => value === 'deleted');
      if (wasDeleted && (!status || (status === 'deleted' && field !== 'status'))) return [];
      const isSuperseded = (write, index) =>
        write.owed &&
        writes.slice(index + 1).some((later) => later.owed && later.device === write.device);
      const possible = writes.filter((write, index) => !isSuperseded(write, index));
      const value = actual.get(name) ?? false;
      if (possible.some((write) => write.value === value)) return [];
      return `lost: ${name} is ${value}, not ${possible.map((write) => write.value).join(' or ')}`;
    });
  }
}
