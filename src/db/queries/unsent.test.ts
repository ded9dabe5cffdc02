import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import { expect, test } from 'vitest';
import { DeviceDatabase } from '../database.ts';
import { claim } from '../ownership.ts';
import { localPhoto } from './unsent.ts';

test('a photo that the browser cannot decode has a stand-in, then the server’s copy', async () => {
  const db = new DeviceDatabase({ indexedDB: new IDBFactory(), IDBKeyRange });
  const replica = { db, userId: 'amal' };
  await claim(replica, true);
  const held = {
    userId: 'amal',
    bytes: new TextEncoder().encode('bytes').buffer,
    type: 'image/jpeg',
    addedAt: 0,
  };
  await db.photos.bulkAdd([
    { ...held, id: 'jpeg', width: 800, uploaded: true },
    { ...held, id: 'heic', width: 0, uploaded: false },
  ]);
  expect(await (await localPhoto(replica, 'jpeg')).text()).toBe('bytes');
  expect(await localPhoto(replica, 'heic')).toBe('no-preview');
  await db.photos.update('heic', { uploaded: true });
  expect(await localPhoto(replica, 'heic')).toBeNull();
});
