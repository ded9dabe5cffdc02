import type { ServerProcess } from '../../support/browser-server.ts';
import { median, timed } from '../report.ts';
import { get } from '../server.ts';
import { type Crowd, inParallel } from './crowd.ts';
import { IN_FLIGHT } from './spells.ts';

/** Every device drops and misses a message. All come back in the same instant, and try only once. */
export async function reconnectAll(server: ServerProcess, crowd: Crowd) {
  const cursors = new Map<string, string>();
  await inParallel(crowd.people, IN_FLIGHT, async ({ userId, token }) =>
    cursors.set(userId, (await get(server, '/sync', token)).data.cursor),
  );
  crowd.disconnectAll();
  const missed = new Map<string, string>();
  await inParallel(crowd.buyers, IN_FLIGHT, async ({ thread, token }) => {
    const { id } = await server.api('POST', '/messages', { ...thread, content: 'Salam' }, token);
    missed.set(thread.conversationId, id);
  });

  const comeBack = async (person) => {
    await crowd.connect(person);
    const { data } = await get(server, `/sync?since=${cursors.get(person.userId)}`, person.token);
    const id = missed.get(person.thread.conversationId);
    if (!data.changes.some(({ value }) => value?.id === id)) throw new Error('A message was lost.');
  };
  const start = performance.now();
  const outcomes = await Promise.allSettled(
    crowd.people.map((person) => timed(() => comeBack(person))),
  );
  const times = outcomes.flatMap(({ value }) => value ?? []);
  const failures = outcomes.flatMap(({ reason }) => reason?.message ?? []);
  for (const message of [...new Set(failures)].slice(0, 5)) console.log(message);
  return {
    'caught up': times.length,
    errors: failures.length,
    'median s': median(times) / 1000,
    'last s': (performance.now() - start) / 1000,
  };
}
