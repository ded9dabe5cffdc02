import type { Voice } from '#domain/messages/attachment.ts';
import { voiceUrl } from '#domain/messages/voice.ts';
import type { Context } from '#server/platform/context.ts';
import type { Db } from '#server/platform/database/store.ts';
import type { Flag } from '#server/platform/database/tables.ts';
import type { Write } from '#server/platform/feed/write.ts';
import { Refusal } from '#server/platform/refusal.ts';

export interface VoiceRow {
  id: string;
  owner_id: string;
  seconds: number;
  /** A message has carried it, so it is kept until its owner's account is deleted. */
  sent: Flag;
  /** A secret in its owner's export, whose links are opened without a session. */
  export_key: string;
  created_at: string;
}

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    voices: VoiceRow;
    voice_uses: { voice_id: string; conversation_id: string };
  }
}

export function voiceKey(id: string): string {
  return `voice/${id.slice(0, 2)}/${id}.mp3`;
}

export function voiceOf({ id, seconds }: VoiceRow): Voice {
  return { id, url: voiceUrl(id), seconds };
}

export function findVoice(db: Db, id: string): Promise<VoiceRow | undefined> {
  return db.selectFrom('voices').selectAll().where('id', '=', id).executeTakeFirst();
}

export function voiceUses(db: Db, id: string) {
  return db.selectFrom('voice_uses').select('voice_id').where('voice_id', '=', id);
}

/** Lets the members of a conversation hear a recording, which must be the sender's own. */
export async function attachVoice(
  { db }: Write,
  senderId: string,
  conversationId: string,
  id: string,
): Promise<Voice> {
  const row = await db
    .updateTable('voices')
    .set({ sent: 1 })
    .where('id', '=', id)
    .where('owner_id', '=', senderId)
    .returningAll()
    .executeTakeFirst();
  if (!row) throw new Refusal(400, 'unknown_voice');
  await db
    .insertInto('voice_uses')
    .values({ voice_id: id, conversation_id: conversationId })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return voiceOf(row);
}

export async function exportedVoices({ db, settings }: Context, userId: string) {
  const rows = await db.selectFrom('voices').selectAll().where('owner_id', '=', userId).execute();
  return rows.map(
    (row) => `${settings.PUBLIC_URL}${voiceUrl(row.id)}/export?key=${row.export_key}`,
  );
}

export async function mayHear(db: Db, userId: string, id: string): Promise<boolean> {
  if ((await findVoice(db, id))?.owner_id === userId) return true;
  const shared = voiceUses(db, id)
    .innerJoin('members', 'members.conversation_id', 'voice_uses.conversation_id')
    .where('members.user_id', '=', userId);
  return Boolean(await shared.executeTakeFirst());
}
