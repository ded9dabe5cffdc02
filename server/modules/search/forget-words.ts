import { setTimeout as sleep } from 'node:timers/promises';
import { transact } from '#server/platform/feed/write.ts';
import type { Job } from '#server/platform/jobs/job.ts';
import { onSearchThread } from './thread/search-pool.ts';

/** It rests this many times as long as it worked, which leaves the search thread to searches. */
const REST_FACTOR = 4;

/**
 * Removes the rare words that no ad holds any more, since one may be a name. It runs after an
 * account is deleted, and goes through them all, so it also finds those of that person's earlier edits.
 */
export const forgetWordsJob: Job = {
  type: 'forget-unused-words',
  async run(context) {
    for (let after = ''; ; ) {
      const start = performance.now();
      const { unused, last } = await onSearchThread(context, 'unusedWords', after);
      if (last === undefined) return;
      if (unused.length > 0) {
        await transact(context, ({ db }) =>
          db.deleteFrom('search_words').where('word', 'in', unused).execute(),
        );
      }
      after = last;
      await sleep((performance.now() - start) * REST_FACTOR, undefined, { ref: false });
    }
  },
};
