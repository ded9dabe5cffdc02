import { z } from 'zod';
import type { Context } from '#server/platform/context.ts';
import type { Api } from '#server/platform/http/api.ts';
import { callerOf } from '#server/platform/http/caller.ts';
import { sendCsv } from '../../send-csv.ts';
import { csvOf, exportedRows, workbookOf } from './export-ads.ts';

const WORKBOOK_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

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
      const rows = exportedRows(context, callerOf(request).id);
      if (request.query.format === 'csv') return sendCsv(reply, 'joutia-ads.csv', csvOf(rows));
      const workbook = await workbookOf(rows);
      return reply
        .type(WORKBOOK_TYPE)
        .header('content-disposition', 'attachment; filename="joutia-ads.xlsx"')
        .send(workbook);
    },
  );
}
