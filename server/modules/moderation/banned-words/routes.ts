import { z } from 'zod';
import { newId } from '#domain/ids.ts';
import { foldedWords } from '#domain/text/fold.ts';
import { idParams, text } from '#domain/validation/fields.ts';
import type { Context } from '#server/platform/context.ts';
import type { Write } from '#server/platform/feed/write.ts';
import { writeOnce } from '#server/platform/feed/write-once.ts';
import { type Api, answers, answersDone, DONE } from '#server/platform/http/api.ts';
import type { Actor } from '#server/platform/http/caller.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { recordStaffAction } from '#server/platform/staff-actions.ts';

const bannedWordSchema = z.object({ id: z.string(), word: z.string() });

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    banned_words: z.infer<typeof bannedWordSchema>;
  }
}

const keyOf = (word: string) => foldedWords(word).join(' ');

async function ban(write: Write, actor: Actor, word: string) {
  await write.lock('banned-words');
  const all = await write.db.selectFrom('banned_words').selectAll().execute();
  const known = all.find((banned) => keyOf(banned.word) === keyOf(word));
  if (known) return known;
  const row = { id: newId(), word };
  await write.db.insertInto('banned_words').values(row).execute();
  await recordStaffAction(write, actor, { action: 'word_banned', subject: word });
  return row;
}

async function allow(write: Write, actor: Actor, id: string) {
  const row = await write.db
    .deleteFrom('banned_words')
    .where('id', '=', id)
    .returning('word')
    .executeTakeFirst();
  if (!row) throw new Refusal(404, 'not_found');
  await recordStaffAction(write, actor, { action: 'word_allowed', subject: row.word });
  return DONE;
}

export function bannedWordRoutes(api: Api, context: Context) {
  const config = { access: 'moderator' } as const;

  api.get(
    '/admin/banned-words',
    {
      config,
      schema: {
        summary: 'The words that hold an ad',
        response: answers(z.array(bannedWordSchema)),
      },
    },
    async () => ({
      data: await context.db.selectFrom('banned_words').selectAll().orderBy('word').execute(),
    }),
  );

  api.post(
    '/admin/banned-words',
    {
      config,
      schema: {
        summary: 'Ban a word or a phrase, in any spelling',
        body: z.object({ word: text({ min: 2, max: 60 }).refine(keyOf, 'invalid') }),
        response: answers(bannedWordSchema),
      },
    },
    async (request, reply) => {
      const data = await writeOnce(context, request, (write, caller) =>
        ban(write, caller, request.body.word),
      );
      return reply.status(201).send({ data });
    },
  );

  api.delete(
    '/admin/banned-words/:id',
    { config, schema: { summary: 'Allow a word again', params: idParams, response: answersDone } },
    (request) =>
      writeOnce(context, request, (write, caller) => allow(write, caller, request.params.id)),
  );
}
