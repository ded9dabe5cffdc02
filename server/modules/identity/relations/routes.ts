import { MAX_PAGE_SIZE } from '#domain/limits.ts';
import { LIST_PATHS } from '#domain/sync/changes.ts';
import { relationSchema } from '#domain/trust/relation.ts';
import { idParams, pageQuery } from '#domain/validation/fields.ts';
import type { Context } from '#server/platform/context.ts';
import { newestFirst } from '#server/platform/database/paging.ts';
import { writeOnce } from '#server/platform/feed/write-once.ts';
import { type Api, answersDone, answersPage, DONE } from '#server/platform/http/api.ts';
import { callerOf } from '#server/platform/http/caller.ts';
import {
  addRelation,
  type RelationKind,
  relationsFrom,
  relationsOf,
  removeRelation,
} from './relations.ts';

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

export function relationRoutes(api: Api, context: Context) {
  for (const kind of KINDS) addRoutes(api, context, kind);
}
