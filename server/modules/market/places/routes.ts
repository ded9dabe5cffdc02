import multipart from '@fastify/multipart';
import { z } from 'zod';
import { LOCALITY_MAX_LENGTH, MAX_PLACES_FILE_BYTES } from '#domain/limits.ts';
import { OTHER_PLACE } from '#domain/market/places.ts';
import {
  latitudeSchema,
  longitudeSchema,
  namesSchema,
  wordsSchema,
} from '#domain/market/schemas.ts';
import { nameKey } from '#domain/text/names.ts';
import { idParams, idSchema, text } from '#domain/validation/fields.ts';
import type { Context } from '#server/platform/context.ts';
import { writeOnce } from '#server/platform/feed/write-once.ts';
import { type Api, answers } from '#server/platform/http/api.ts';
import { recordStaffAction } from '#server/platform/staff-actions.ts';
import { withUpload } from '#server/platform/storage/with-upload.ts';
import { changeMarket, lockedMarket } from '../market-store.ts';
import {
  answersChange,
  changeBody,
  mergeBody,
  positionSchema,
  staffChange,
} from '../staff-change.ts';
import {
  addDistrict,
  addPlace,
  editDistrict,
  editPlace,
  mergeDistrict,
  mergePlace,
} from './edit-places.ts';
import { readPlacesFile, withPlaceRows } from './places-file.ts';
import { adoptPlace, unknownPlaces } from './unknown-places.ts';

const config = { access: 'admin' } as const;
const response = answersChange;
const params = idParams;

const districtBody = changeBody.extend({ names: namesSchema, aliases: wordsSchema }).partial();
const placeBody = districtBody
  .extend({ latitude: latitudeSchema, longitude: longitudeSchema, position: positionSchema })
  .partial();

const fieldsOf = <Body extends { version?: string }>({ version: _, ...fields }: Body) => fields;

export function placeRoutes(api: Api, context: Context) {
  api.post(
    '/admin/places',
    {
      config,
      schema: { summary: 'Add a city', body: placeBody.extend({ names: namesSchema }), response },
    },
    async (request, reply) => {
      reply.status(201);
      return staffChange(context, request, 'place_added', (market) =>
        addPlace(market, fieldsOf(request.body)),
      );
    },
  );

  api.patch(
    '/admin/places/:id',
    {
      config,
      schema: {
        summary: 'Rename a city, or set its aliases, coordinates or rank',
        params,
        body: placeBody,
        response,
      },
    },
    (request) =>
      staffChange(context, request, 'place_changed', (market) =>
        editPlace(market, request.params.id, fieldsOf(request.body)),
      ),
  );

  api.post(
    '/admin/places/:id/merge',
    { config, schema: { summary: 'Merge a city into another', params, body: mergeBody, response } },
    (request) =>
      staffChange(context, request, 'place_merged', (market) =>
        mergePlace(market, request.params.id, request.body.into),
      ),
  );

  api.post(
    '/admin/places/:id/districts',
    {
      config,
      schema: {
        summary: 'Add a district to a city',
        params,
        body: districtBody.extend({ names: namesSchema }),
        response,
      },
    },
    async (request, reply) => {
      reply.status(201);
      return staffChange(context, request, 'place_added', (market) =>
        addDistrict(market, request.params.id, fieldsOf(request.body)),
      );
    },
  );

  api.patch(
    '/admin/districts/:id',
    {
      config,
      schema: {
        summary: 'Rename a district, or set its aliases',
        params,
        body: districtBody,
        response,
      },
    },
    (request) =>
      staffChange(context, request, 'place_changed', (market) =>
        editDistrict(market, request.params.id, fieldsOf(request.body)),
      ),
  );

  api.post(
    '/admin/districts/:id/merge',
    {
      config,
      schema: {
        summary: 'Merge a district into another of its city',
        params,
        body: mergeBody,
        response,
      },
    },
    (request) =>
      staffChange(context, request, 'place_merged', (market) =>
        mergeDistrict(market, request.params.id, request.body.into),
      ),
  );
}

export function unknownPlaceRoutes(api: Api, context: Context) {
  api.get(
    '/admin/places/unknown',
    {
      config,
      schema: {
        summary: 'The place names that sellers typed and the site lacks, most frequent first',
        response: answers(
          z.array(z.object({ name: z.string(), city: z.string(), count: z.number() })),
        ),
      },
    },
    async () => ({ data: await unknownPlaces(context.db) }),
  );

  api.post(
    '/admin/places/adopt',
    {
      config,
      schema: {
        summary: 'Make a typed name a city, a district of `city`, or an alias of `aliasOf`',
        body: changeBody.extend({
          name: text({ min: 1, max: LOCALITY_MAX_LENGTH }).refine(nameKey, 'invalid'),
          city: idSchema.default(OTHER_PLACE),
          aliasOf: idSchema.optional(),
        }),
        response,
      },
    },
    (request) =>
      staffChange(context, request, 'place_adopted', (market) => adoptPlace(market, request.body)),
  );
}

export async function placesFileRoutes(api: Api, context: Context) {
  await api.register(multipart);
  api.post(
    '/admin/places/file',
    {
      config,
      schema: {
        summary: 'Load cities and districts from a CSV file, sent as the multipart field `file`',
        consumes: ['multipart/form-data'],
        response: answers(
          z.object({ added: z.number(), updated: z.number(), districts: z.number() }),
        ),
      },
    },
    async (request) => {
      const rows = await withUpload(request, MAX_PLACES_FILE_BYTES, readPlacesFile);
      const data = await writeOnce(context, request, async (write, caller) => {
        const { market, counts } = withPlaceRows(await lockedMarket(write), rows);
        await changeMarket(write, () => market);
        await recordStaffAction(write, caller, {
          action: 'places_loaded',
          subject: `+${counts.added + counts.districts}`,
        });
        return counts;
      });
      return { data };
    },
  );
}
