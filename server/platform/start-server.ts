import type { AddressInfo } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { SECOND_MS } from '#domain/timing.ts';
import type { Context } from './context.ts';
import { createApp } from './http/app.ts';
import { type JobRunner, startJobRunner } from './jobs/job-runner.ts';
import { startSockets } from './sockets/start-sockets.ts';

const DRAIN_MS = 10 * SECOND_MS;
const IDLE_SWEEP_MS = 50;
/** After an outage every device returns at once. The system may cap this: `somaxconn` on Linux. */
const WAITING_CONNECTIONS = 65_535;

export interface RunningServer {
  app: FastifyInstance;
  port: number;
  jobs: JobRunner;
  /** Lets the requests in hand finish, then closes the context too. */
  stop(): Promise<void>;
}

export async function startServer(context: Context): Promise<RunningServer> {
  const { settings } = context;
  for (const module of context.modules) await module.beforeServing?.(context);
  const app = await createApp(context);
  const stopSockets = await startSockets(context, app.server);
  await app.listen({ port: settings.PORT, host: settings.HOST, backlog: WAITING_CONNECTIONS });
  const { port } = app.server.address() as AddressInfo;
  // With PORT=0 the default address is only known now.
  settings.PUBLIC_URL = settings.PUBLIC_URL.replace(/:0$/, `:${port}`);
  const jobs = await startJobRunner(context);

  return {
    app,
    port,
    jobs,
    async stop() {
      const sweep = setInterval(() => app.server.closeIdleConnections(), IDLE_SWEEP_MS);
      const deadline = setTimeout(() => app.server.closeAllConnections(), DRAIN_MS);
      await Promise.all([app.close(), stopSockets(), jobs.stop()]);
      clearInterval(sweep);
      clearTimeout(deadline);
      await context.close();
    },
  };
}
