import { destination, type Logger, pino } from 'pino';
import type { Settings } from './settings.ts';

interface LoggedRequest {
  method: string;
  url: string;
}

/** JSON lines on stderr. Queries, bodies and drivers' details may hold users' text: none is kept. */
export function createLog(settings: Settings): Logger {
  const serializers = {
    req: ({ method, url }: LoggedRequest) => ({ method, path: url.split('?')[0] }),
    err: ({ name, message, stack, code }: NodeJS.ErrnoException) => ({
      name,
      message,
      stack,
      code,
    }),
  };
  return pino({ level: settings.LOG_LEVEL, serializers }, destination({ dest: 2, sync: true }));
}
