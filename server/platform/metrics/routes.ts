import { createHash, timingSafeEqual } from 'node:crypto';
import type { Context } from '../context.ts';
import type { Api } from '../http/api.ts';
import { Refusal } from '../refusal.ts';

const digest = (text: string) => createHash('sha256').update(text).digest();

function checkToken({ settings }: Context, authorization = '') {
  if (!settings.METRICS_TOKEN) throw new Refusal(404, 'not_found');
  const matches = timingSafeEqual(
    digest(authorization),
    digest(`Bearer ${settings.METRICS_TOKEN}`),
  );
  if (!matches) throw new Refusal(401, 'login_required');
}

export async function metricsRoutes(api: Api, context: Context) {
  const metrics = context.settings.METRICS_TOKEN
    ? (await import('./collect-metrics.ts')).collectMetrics(context)
    : undefined;
  api.get(
    '/metrics',
    {
      config: { access: 'public' },
      logLevel: 'warn',
      schema: { summary: 'Prometheus metrics, for the bearer of METRICS_TOKEN' },
    },
    async (request, reply) => {
      checkToken(context, request.headers.authorization);
      return reply.type('text/plain; version=0.0.4').send(await metrics?.metrics());
    },
  );
}
