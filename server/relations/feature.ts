import { MAX_PAGE_SIZE } from '#domain/limits.ts';
import { LIST_PATHS } from '#domain/sync/changes.ts';
import { relationSchema } from '#domain/trust/relation.ts';
import { idParams, pageQuery } from '#domain/validation/fields.ts';
import { callerOf } from '../auth/caller.ts';
import type { Context } from '../context.ts';
import { newestFirst } from '../database/paging.ts';
import type { Db } from '../database/store.ts';
import type { Feature } from '../feature.ts';
import { type Api, answersDone, answersPage, DONE } from '../http/api.ts';
import { writeOnce } from '../sync/write-once.ts';
import {
  addRelation,
  type RelationKind,
  relationsFrom,
  relationsOf,
  relationsTo,
  removeRelation,
} from './relations.ts';
import { noteNewAd, tellFollowers } from './tell-followers.ts';

const KINDS: RelationKind[] = ['follow', 'block'];

function addRoutes(api: Api, context: Context, kind: RelationKind) {
  api.get(
    LIST_PATHS[kind],
    {
      config: { access: 'user' },
      schema: {
        summary: `The users I ${kind}`,
        querystring: pageQuery(MAX_PAGE_SIZE),
        response: answersPage(relationSchema),
      },
    },
    async (request) => {
      const mine = relationsFrom(context.db, callerOf(request).id, kind);
      const page = await newestFirst(mine, { time: 'created_at', id: 'other_id' }, request.query);
      return { ...page, data: await relationsOf(context.db, page.data) };
    },
  );

  for (const [method, verb, change] of [
    ['PUT', 'Start', addRelation],
    ['DELETE', 'Cease', removeRelation],
  ] as const) {
    api.route({
      method,
      url: `${LIST_PATHS[kind]}/:id`,
      config: { access: 'outbox' },
      schema: { summary: `${verb} to ${kind} a user`, params: idParams, response: answersDone },
      handler: (request) =>
        writeOnce(context, request, async (write, caller) => {
          await change(write, caller.id, kind, request.params.id);
          return DONE;
        }),
    });
  }
}

const loaderOf = (kind: RelationKind) => async (db: Db, userId: string, ids: string[]) =>
  relationsOf(db, await relationsFrom(db, userId, kind).where('other_id', 'in', ids).execute());

export const feature: Feature = {
  routes(api, context) {
    for (const kind of KINDS) addRoutes(api, context, kind);
  },
  jobs: [tellFollowers],
  loaders: { follow: loaderOf('follow'), block: loaderOf('block') },
  onListingChange: noteNewAd,

  async onProfileChange(write, userId) {
    for (const { user_id, kind } of await relationsTo(write.db, userId).execute()) {
      write.changed(user_id, kind, userId);
    }
  },

  async exportUser({ db }, userId) {
    const all = async (kind: RelationKind) =>
      relationsOf(db, await relationsFrom(db, userId, kind).execute());
    return { follows: await all('follow'), blocks: await all('block') };
  },

  async eraseUser(write, userId) {
    await write.db.deleteFrom('relations').where('user_id', '=', userId).execute();
    for (const { user_id, kind } of await relationsTo(write.db, userId).execute()) {
      await removeRelation(write, user_id, kind, userId);
    }
  },
};
