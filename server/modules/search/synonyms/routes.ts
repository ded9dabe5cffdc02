import { z } from 'zod';
import { newId } from '#domain/ids.ts';
import { foldedWords } from '#domain/text/fold.ts';
import { idParams, text, timeSchema } from '#domain/validation/fields.ts';
import type { Context } from '#server/platform/context.ts';
import type { Tables } from '#server/platform/database/tables.ts';
import type { Write } from '#server/platform/feed/write.ts';
import { writeOnce } from '#server/platform/feed/write-once.ts';
import { type Api, answers, answersDone, DONE } from '#server/platform/http/api.ts';
import type { Actor } from '#server/platform/http/caller.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { recordStaffAction } from '#server/platform/staff-actions.ts';
import { fingerprint } from '../index-version.ts';
import { refreshAnchorsSoon } from '../saved/anchors.ts';
import { synonymGroups } from '../vocabulary.ts';

const MOST_WORDS = 20;
const WORD_MAX_LENGTH = 60;

const synonymSchema = z.object({
  id: z.string(),
  words: z.array(z.string()),
  createdAt: timeSchema,
});

function synonymOf({ id, words, created_at }: Tables['synonyms']): z.infer<typeof synonymSchema> {
  return { id, words: JSON.parse(words), createdAt: created_at };
}

// Synonyms widen queries and leave the index alone, so they apply at once on every node.
async function recordChange(write: Write, admin: Actor, action: string, row: Tables['synonyms']) {
  const synonym = synonymOf(row);
  await recordStaffAction(write, admin, {
    action,
    subjectId: row.id,
    subject: synonym.words.join(', '),
  });
  await refreshAnchorsSoon(write);
  return synonym;
}

async function addSynonyms(write: Write, admin: Actor, typed: string[]) {
  const byKey = new Map(typed.map((word) => [foldedWords(word).join(' '), word]));
  byKey.delete('');
  if (byKey.size < 2) throw new Refusal(400, 'synonyms_too_few');
  const row = { id: newId(), words: JSON.stringify([...byKey.values()]), created_at: write.now };
  await write.db.insertInto('synonyms').values(row).execute();
  return recordChange(write, admin, 'synonym_added', row);
}

async function removeSynonyms(write: Write, admin: Actor, id: string): Promise<void> {
  const row = await write.db
    .deleteFrom('synonyms')
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirst();
  if (!row) throw new Refusal(404, 'synonyms_not_found');
  await recordChange(write, admin, 'synonym_removed', row);
}

export function synonymRoutes(api: Api, context: Context) {
  const config = { access: 'admin' } as const;

  api.get(
    '/search/synonyms',
    {
      config: { access: 'public' },
      schema: {
        summary: 'The groups of synonyms, for a search without a network',
        response: answers(z.object({ version: z.number(), groups: z.array(z.array(z.string())) })),
      },
    },
    async () => {
      const groups = await synonymGroups(context.db);
      return { data: { version: fingerprint(groups), groups } };
    },
  );

  api.get(
    '/admin/synonyms',
    {
      config,
      schema: { summary: 'Groups of synonyms', response: answers(z.array(synonymSchema)) },
    },
    async () => {
      const newestFirst = context.db
        .selectFrom('synonyms')
        .selectAll()
        .orderBy('created_at', 'desc');
      return { data: (await newestFirst.execute()).map(synonymOf) };
    },
  );

  const body = z.object({ words: z.array(text({ min: 1, max: WORD_MAX_LENGTH })).max(MOST_WORDS) });
  api.post(
    '/admin/synonyms',
    {
      config,
      schema: { summary: 'Make words find each other', body, response: answers(synonymSchema) },
    },
    async (request, reply) => {
      reply.status(201);
      const { words } = request.body;
      return {
        data: await writeOnce(context, request, (write, admin) => addSynonyms(write, admin, words)),
      };
    },
  );

  api.delete(
    '/admin/synonyms/:id',
    {
      config,
      schema: { summary: 'Remove a group of synonyms', params: idParams, response: answersDone },
    },
    async (request) => {
      await writeOnce(context, request, (write, admin) =>
        removeSynonyms(write, admin, request.params.id),
      );
      return DONE;
    },
  );
}
