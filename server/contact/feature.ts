import type { Feature } from '../feature.ts';
import { contactMessageOf } from './contact-rows.ts';
import { contactRoutes } from './routes.ts';

export const feature: Feature = {
  routes: contactRoutes,
  async exportUser({ db }, userId) {
    const own = db.selectFrom('contact_messages').selectAll().where('user_id', '=', userId);
    return { contactMessages: (await own.execute()).map(contactMessageOf) };
  },
  async eraseUser({ db }, userId) {
    await db.deleteFrom('contact_messages').where('user_id', '=', userId).execute();
  },
};
