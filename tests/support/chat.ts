import { expect, type Page } from '@playwright/test';
import type { Conversation } from '#domain/messages/conversation.ts';
import type { Message } from '#domain/messages/message.ts';
import { test as base } from './browser.ts';
import type { Account } from './browser-accounts.ts';
import { tcpProxy } from './tcp-proxy.ts';

interface Deal {
  seller: Account;
  buyer: Account;
  listingId: string;
  /** The address of the thread. */
  path: string;
  say(person: Account, content: string): Promise<Message>;
  seenBy(person: Account): Promise<Conversation>;
  /** The texts that the server holds, in its order. */
  stored(): Promise<string[]>;
}

export const test = base.extend<{ deal: Deal; wire: Awaited<ReturnType<typeof tcpProxy>> }>({
  deal: async ({ account }, use) => {
    const [seller, buyer] = await Promise.all([account('karim'), account('salma')]);
    const { id: listingId } = await seller.postListing();
    async function stored(cursor = ''): Promise<string[]> {
      const path = `/messages/listing/${listingId}?limit=100${cursor}`;
      const page = await buyer.api<Message[]>('GET', path);
      const oldest = page[0]?.seq ?? 1;
      const earlier = oldest > 1 ? await stored(`&cursor=${oldest}`) : [];
      return [...earlier, ...page.map(({ content }) => content)];
    }
    const conversationId = `${listingId}-${buyer.user.id}`;
    await use({
      seller,
      buyer,
      listingId,
      path: `/messages?listing=${listingId}`,
      say: (person, content) =>
        person.api('POST', '/messages', { listingId, conversationId, content }),
      seenBy: async (person) => (await person.api('GET', '/messages/conversations'))[0],
      stored,
    });
  },
  wire: async ({ server }, use) => {
    const wire = await tcpProxy(server.port);
    await use(wire);
    await wire.close();
  },
});

export const composer = (page: Page) => page.locator('textarea[placeholder]');
export const bubble = (page: Page, text: string) =>
  page.locator('[data-message]', { hasText: text });
export const texts = (page: Page) => page.locator('[data-message] p[dir=auto]');

export const syncWorkerOf = (page: Page) =>
  page.workers().find((worker) => worker.url().includes('sync-worker'));

export async function write(page: Page, text: string) {
  await composer(page).fill(text);
  await composer(page).press('Enter');
}

export function expectTicks(page: Page, text: string, state: string) {
  return expect(bubble(page, text).getByRole('img', { name: state, exact: true })).toBeVisible();
}

/** Every text of the open thread, gathered by scrolling to its start as a reader would. */
export async function readWholeThread(page: Page): Promise<string[]> {
  const bySeq = new Map<number, string>();
  await expect(async () => {
    const rows = await page.locator('[data-message]').evaluateAll((rows) => {
      rows[0]?.closest('[data-scroller]')?.scrollTo(0, 0);
      return rows.map((row) => [Number(row.dataset.message), row.querySelector('p').textContent]);
    });
    expect(rows.map(([seq]) => seq)).toEqual(rows.map((_, index) => rows[0][0] + index));
    for (const [seq, text] of rows) bySeq.set(seq, text);
    expect(bySeq.has(1)).toBe(true);
  }).toPass({ intervals: [50], timeout: 60_000 });
  return [...bySeq].sort(([a], [b]) => a - b).map(([, text]) => text);
}
