import { z } from 'zod';
import { attributesSchema, iconSchema, namesSchema, wordsSchema } from '#domain/market/schemas.ts';
import { idParams, idSchema } from '#domain/validation/fields.ts';
import type { Context } from '#server/platform/context.ts';
import type { Api } from '#server/platform/http/api.ts';
import {
  answersChange,
  changeBody,
  mergeBody,
  positionSchema,
  staffChange,
} from '../staff-change.ts';
import { addCategory, type CategoryEdit, editCategory, mergeCategory } from './edit-categories.ts';

const editBody = changeBody
  .extend({
    names: namesSchema,
    parentId: idSchema.nullable(),
    position: positionSchema,
    icon: iconSchema,
    searchWords: wordsSchema,
    attributes: attributesSchema,
    retired: z.boolean(),
  })
  .partial();

function actionOf({ retired, ...edit }: CategoryEdit): string {
  if (retired !== undefined && !edit.names)
    return retired ? 'category_retired' : 'category_restored';
  const isMove = Object.keys(edit).every((field) => ['parentId', 'position'].includes(field));
  return isMove ? 'category_moved' : 'category_changed';
}

export function categoryRoutes(api: Api, context: Context) {
  const config = { access: 'admin' } as const;
  const response = answersChange;

  api.post(
    '/admin/categories',
    {
      config,
      schema: {
        summary: 'Add a category',
        body: editBody.extend({ names: namesSchema }),
        response,
      },
    },
    async (request, reply) => {
      const { version: _, ...category } = request.body;
      reply.status(201);
      return staffChange(context, request, 'category_added', (market) =>
        addCategory(market, category),
      );
    },
  );

  api.patch(
    '/admin/categories/:id',
    {
      config,
      schema: {
        summary: 'Rename, move, reorder or retire a category, or set its attributes',
        params: idParams,
        body: editBody,
        response,
      },
    },
    (request) => {
      const { version: _, ...edit } = request.body;
      return staffChange(context, request, actionOf(edit), (market) =>
        editCategory(market, request.params.id, edit),
      );
    },
  );

  api.post(
    '/admin/categories/:id/merge',
    {
      config,
      schema: {
        summary: 'Merge a category into another. Its ads and saved searches follow',
        params: idParams,
        body: mergeBody,
        response,
      },
    },
    (request) =>
      staffChange(context, request, 'category_merged', (market) =>
        mergeCategory(market, request.params.id, request.body.into),
      ),
  );
}
