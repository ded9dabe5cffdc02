import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import { SECOND_MS } from '#domain/timing.ts';
import type { Context } from '../context.ts';

export function collectMetrics(context: Context): Registry {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });

  const requests = new Histogram({
    name: 'joutia_request_seconds',
    help: 'Time to answer an HTTP request',
    labelNames: ['method', 'route', 'status'],
    registers,
  });
  context.signals.on('answered', ({ elapsedMs, ...labels }) =>
    requests.observe(labels, elapsedMs / SECOND_MS),
  );

  new Gauge({
    name: 'joutia_sockets',
    help: 'Sockets connected to /messages on this node',
    registers,
    collect() {
      this.set(context.channels?.messages.sockets.size ?? 0);
    },
  });

  new Gauge({
    name: 'joutia_jobs',
    help: 'Jobs in the shared queue, by whether they have had to be tried again',
    labelNames: ['type', 'retried'],
    registers,
    async collect() {
      const groups = await context.db
        .selectFrom('jobs')
        .select(({ fn }) => ['type', 'attempts', fn.countAll<number>().as('count')] as const)
        .groupBy(['type', 'attempts'])
        .execute();
      this.reset();
      for (const { type, attempts, count } of groups) {
        this.inc({ type, retried: String(attempts > 1) }, count);
      }
    },
  });
  return registry;
}
