/** The page's saved drafts as JSON, so that a test can wait for one before it reloads. */
export function storedDrafts(page) {
  return page.evaluate(async () => {
    const resultOf = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const db = await resultOf(indexedDB.open('joutia-device'));
    const rows = await resultOf(db.transaction('drafts').objectStore('drafts').getAll());
    db.close();
    return JSON.stringify(rows);
  });
}
