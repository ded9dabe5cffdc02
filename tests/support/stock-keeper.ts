import { DAY_MS } from '#domain/timing.ts';
import { transact } from '#server/platform/feed/write.ts';

export function formOf(content, name = 'stock.csv') {
  const form = new FormData();
  form.set('file', new Blob([content]), name);
  return form;
}

/** An account that is past its first day, with the steps of the import screen. */
export async function stockKeeper(server, id?: string) {
  const shop = await (id ? server.signIn(id) : server.person());
  const created_at = new Date(Date.now() - 2 * DAY_MS).toISOString();
  await transact(server.context(), ({ db }) =>
    db.updateTable('users').set({ created_at }).where('id', '=', shop.id).execute(),
  );

  async function settled(call, path = 'latest') {
    const answer = await call;
    if (answer?.status >= 400) throw new Error(answer.text);
    await server.runJobs();
    return (await shop.get(`/csv/imports/${path}`)).data;
  }
  const preview = (file, query = '') => settled(shop.post(`/csv/imports${query}`, formOf(file)));
  const correct = ({ id }, body) => settled(shop.patch(`/csv/imports/${id}`, body));
  const addPhotos = ({ id }, zip) => settled(shop.post(`/csv/imports/${id}/photos`, formOf(zip)));
  const start = ({ id, revision }, missing?) =>
    shop.post(`/csv/imports/${id}/start`, { revision, missing });
  const apply = (upload, missing?) => settled(start(upload, missing));
  async function ads() {
    const { data } = await shop.get('/users/listings?limit=100');
    return data.sort((a, b) => a.title.localeCompare(b.title) || a.id.localeCompare(b.id));
  }

  return {
    ...{ ...shop, preview, correct, addPhotos, start, apply, ads },
    latest: () => settled(undefined),
    ad: async (title) => (await ads()).find((ad) => ad.title === title),
    rows: async ({ id }, list) => (await shop.get(`/csv/imports/${id}/rows?list=${list}`)).data,
    async import(file, { mapping, missing, photos } = {}) {
      let upload = await preview(file);
      if (mapping) upload = await correct(upload, { mapping });
      if (photos) upload = await addPhotos(upload, photos);
      return apply(upload, missing);
    },
    async undo() {
      const { id } = (await shop.get('/csv/imports/applied')).data;
      return settled(shop.post(`/csv/imports/${id}/undo`), 'applied');
    },
  };
}
