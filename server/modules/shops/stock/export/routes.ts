import { Readable } from 'node:stream';
import { z } from 'zod';
import type { Context } from '#server/platform/context.ts';
import type { Api } from '#server/platform/http/api.ts';
import { callerOf } from '#server/platform/http/caller.ts';
import { csvOf, exportedRows, workbookOf } from './export-ads.ts';

const TYPES = {
  csv: 'text/csv; charset=utf-8',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
};

export function exportRoutes(api: Api, context: Context): void {
  api.get(
    '/csv/export',
    {
      config: { access: 'user', rateLimit: { name: 'csv-export', calls: 20, seconds: 3600 } },
      schema: {
        summary: 'My ads as a CSV file or a workbook',
        querystring: z.object({ format: z.enum(['csv', 'xlsx']).default('csv') }),
      },
    },
    async (request, reply) => {
      const { format } = request.query;
      const rows = exportedRows(context, callerOf(request).id);
      const file = format === 'csv' ? Readable.from(csvOf(rows)) : await workbookOf(rows);
      return reply
        .type(TYPES[format])
        .header('content-disposition', `attachment; filename="joutia-ads.${format}"`)
        .send(file);
    },
  );
}
