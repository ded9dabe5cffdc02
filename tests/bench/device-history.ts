import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import Database from 'better-sqlite3';
import { newId } from '#domain/ids.ts';
import type { Message } from '#domain/messages/message.ts';
import { storeKey } from '#domain/storage-keys.ts';
import type { Account } from '../support/browser-accounts.ts';

export interface History {
  conversations: number;
  messages: number;
  /** The messages of the latest conversation. The others share the rest. */
  longest: number;
}

const LINES = [
  'Salam, wach ba9i?',
  'نعم ما زال متوفرا، يمكنك معاينته غدا بعد الظهر',
  'Quel est votre dernier prix ? Je peux passer ce soir vers 19 h si cela vous convient.',
  'Ok',
];

/** Threads start through the API. Their later messages, all read, go straight into the server's file. */
export async function fillServer(dataDir: string, seller: Account, buyer: Account, size: History) {
  const openers: Message[] = [];
  for (let index = 0; index < size.conversations; index++) {
    const ad = await seller.postListing({ title: `Table ${newId()}` });
    openers.push(await buyer.api('POST', '/messages', { listingId: ad.id, content: 'Salam' }));
  }

  const db = new Database(join(dataDir, 'joutia.db'));
  db.exec('pragma busy_timeout = 30000; begin immediate');
  const insert = db.prepare(`insert into messages
    (id, conversation_id, listing_id, seq, sender_id, content, raises_unread, created_at)
    values (?, ?, ?, ?, ?, ?, 1, ?)`);
  const messages: Message[] = [];
  const [rest, others] = [size.messages - size.longest, size.conversations - 1];
  for (const [index, opener] of openers.entries()) {
    const { conversationId, listingId, createdAt } = opener;
    const length = index === others ? size.longest : Math.floor((rest + index) / others);
    messages.push(opener);
    for (let seq = 2; seq <= length; seq++) {
      const [id, senderId, content] = [newId(), (seq % 2 ? buyer : seller).user.id, LINES[seq % 4]];
      insert.run(id, conversationId, listingId, seq, senderId, content, createdAt);
      messages.push({ ...opener, id, seq, senderId, content });
    }
    db.prepare('update conversations set last_seq = ? where id = ?').run(length, conversationId);
    db.prepare(
      'update members set read_seq = ?, delivered_seq = ?, unread_count = 0 where conversation_id = ?',
    ).run(length, length, conversationId);
  }
  db.exec('commit');
  db.close();
  return messages;
}

/** Stores rows in a table of the page's own database, and gives how many it then holds. */
function putAndCount(page: Page, table: string, rows: Message[] = []): Promise<number> {
  return page.evaluate(
    async ([name, table, json]) => {
      const done = (request) =>
        new Promise((resolve, reject) => {
          request.onsuccess = () => resolve(request.result);
          request.onerror = () => reject(request.error);
        });
      const db = await done(indexedDB.open(name));
      const store = db.transaction(table, 'readwrite').objectStore(table);
      for (const row of JSON.parse(json)) store.put(row);
      return done(store.count()).finally(() => db.close());
    },
    [storeKey('device'), table, JSON.stringify(rows)],
  );
}

/** A device loads only the newest page of each thread by itself. This gives it all of them. */
export async function fillDevice(page: Page, messages: Message[], size: History) {
  const patience = { timeout: 600_000, intervals: [2000] };
  await expect.poll(() => putAndCount(page, 'conversation'), patience).toBe(size.conversations);
  expect(await putAndCount(page, 'message', messages)).toBe(size.messages);
  await expect.poll(() => putAndCount(page, 'unloadedThreads'), patience).toBe(0);
}
