import type { ServerProcess } from '../../support/browser-server.ts';
import { options } from '../options.ts';
import { withServer } from '../server.ts';
import { untilJobsAreDone } from '../stores/jobs.ts';
import { type Database, withCopyOf, withTables } from '../stores/stores.ts';
import { type Crowd, crowdOf } from './crowd.ts';
import { signInPairs } from './people.ts';

export interface Site {
  server: ServerProcess;
  /** Signed in, and not yet connected. */
  crowd: Crowd;
  /** The server's processes and the database's. */
  pids: number[];
}

/** A server on a copy of a kept store. `program` is another build's command. */
export function withCrowd<Result>(
  database: Database,
  { store, program }: { store: string; program?: string },
  work: (site: Site) => Promise<Result>,
) {
  return withCopyOf(database, store, async (settings, pids) => {
    const people = await withTables(settings, (tables) => signInPairs(tables, options.sockets));
    const serve = async (server: ServerProcess) => {
      // A store that other search rules filled is indexed anew first.
      await withTables(settings, untilJobsAreDone);
      const crowd = crowdOf(server.url, people);
      return work({ server, crowd, pids: [server.pid, ...pids] }).finally(crowd.disconnectAll);
    };
    return withServer(settings, serve, program);
  });
}
