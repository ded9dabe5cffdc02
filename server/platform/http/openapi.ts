import swagger from '@fastify/swagger';
import { jsonSchemaTransform } from 'fastify-type-provider-zod';
import { failureSchema } from '../refusal.ts';
import type { Api } from './api.ts';

/** The document comes from the same schemas that validate the calls. */
export async function describeRoutes(api: Api): Promise<void> {
  await api.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Joutia', version: '1' },
      components: {
        securitySchemes: { accessToken: { type: 'http', scheme: 'bearer', bearerFormat: 'JWT' } },
      },
    },
    transform(route) {
      const { access } = route.route.config ?? {};
      const schema = {
        ...route.schema,
        response: { ...(route.schema?.response ?? {}), '4xx': failureSchema },
        security: access === 'public' ? [] : [{ accessToken: [] }],
        'x-access': access,
      };
      return jsonSchemaTransform({ ...route, schema });
    },
  });
  api.get(
    '/openapi.json',
    { config: { access: 'public' }, schema: { summary: 'This document' } },
    async () => api.swagger(),
  );
}
