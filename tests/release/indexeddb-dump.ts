// A whole IndexedDB database as JSON, schema and version included. It uses the bare API, so that
// loading a dump gives the database as its release left it, whatever the app's schema is by now.

const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

function withBytesAsText({ bytes, ...row }) {
  return bytes ? { ...row, bytes: Buffer.from(bytes).toString('base64') } : row;
}

/** Releases 1 and 2 stored a photo as a Blob. */
function withPhoto({ blob, bytes, ...row }) {
  if (bytes) return { ...row, bytes: Uint8Array.from(Buffer.from(bytes, 'base64')).buffer };
  if (!blob) return row;
  return { ...row, blob: new Blob([Buffer.from(blob.base64, 'base64')], { type: blob.type }) };
}

async function dumpStore(store) {
  const { name, keyPath, autoIncrement } = store;
  const indexes = [...store.indexNames].map((indexName) => {
    const { name, keyPath, unique, multiEntry } = store.index(indexName);
    return { name, keyPath, unique, multiEntry };
  });
  const [keys, rows] = await Promise.all([store.getAllKeys(), store.getAll()].map(resultOf));
  const values = rows.map(withBytesAsText);
  return { name, keyPath, autoIncrement, indexes, keys, values };
}

export async function dumpDatabase(indexedDB, name) {
  const db = await resultOf(indexedDB.open(name));
  const stores = await Promise.all(
    [...db.objectStoreNames].map((store) => dumpStore(db.transaction(store).objectStore(store))),
  );
  db.close();
  return { name, version: db.version, stores };
}

export async function loadDatabase(indexedDB, { name, version, stores }) {
  const opening = indexedDB.open(name, version);
  opening.onupgradeneeded = () => {
    for (const { name, keyPath, autoIncrement, indexes, keys, values } of stores) {
      const store = opening.result.createObjectStore(name, { keyPath, autoIncrement });
      for (const index of indexes) store.createIndex(index.name, index.keyPath, index);
      for (const [at, value] of values.entries()) {
        store.put(withPhoto(value), keyPath ? undefined : keys[at]);
      }
    }
  };
  (await resultOf(opening)).close();
}
