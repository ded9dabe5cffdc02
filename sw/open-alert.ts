import type { AlertData } from '#domain/push/alert.ts';
import { deviceDatabase } from '#src/db/database.ts';
import { addEntry } from '#src/db/outbox.ts';
import { currentUserId } from '#src/db/ownership.ts';
import { writeAs } from '#src/db/transactions.ts';
import { askPage } from './ask-page.ts';
import { openWindows, scope } from './scope.ts';

export async function openAlert(alert: Notification): Promise<void> {
  const { id, path }: AlertData = alert.data;
  alert.close();
  await Promise.all([show(path), markRead(id).catch(console.warn)]);
}

/** An open page goes there by itself, without loading again. */
async function show(path: string): Promise<void> {
  const [lastFocused] = await openWindows();
  if (!lastFocused) return void (await scope.clients.openWindow(path));
  await lastFocused.focus().catch(console.warn);
  if (await askPage(lastFocused, { open: path })) return;
  await lastFocused.navigate(path).catch(() => scope.clients.openWindow(path));
}

async function markRead(id: string): Promise<void> {
  const db = deviceDatabase();
  const userId = await currentUserId(db);
  if (!userId) return;
  const replica = { db, userId };
  await writeAs(replica, async () => {
    if (!(await db.notification.get(id))) return;
    await addEntry(replica, { type: 'readNotification', payload: { id } });
  });
}
