import { DEFAULT_SITE_NAME } from '#domain/market/site.ts';
import { CHECKLIST_STEPS, type Checklist, type ChecklistStep } from '#domain/market/site-input.ts';
import type { Context } from '#server/platform/context.ts';
import type { Write } from '#server/platform/feed/write.ts';
import type { Actor } from '#server/platform/http/caller.ts';
import { recordStaffAction } from '#server/platform/staff-actions.ts';
import { readSite } from './read-site.ts';
import { lockParts, readPart, savePart } from './site-parts.ts';

export async function readChecklist(context: Context): Promise<Checklist> {
  const { db, settings } = context;
  const site = await readSite(context);
  const isWritten = async (page: 'terms' | 'privacy') =>
    Object.values((await readPart(db, page)).value ?? {}).some(Boolean);
  const edits = await db.selectFrom('audit_log').select('action').distinct().execute();
  const wasEdited = (subject: RegExp) => edits.some(({ action }) => subject.test(action));
  const done: Record<ChecklistStep, boolean> = {
    brand: site.name !== DEFAULT_SITE_NAME,
    logo: site.hasLogo,
    contact: site.contactEmail !== null,
    terms: await isWritten('terms'),
    privacy: await isWritten('privacy'),
    categories: wasEdited(/^categor/),
    places: wasEdited(/^(place|district)/),
    address: settings.PUBLIC_URL.startsWith('https:'),
    mail: Boolean(settings.SMTP_URL),
  };
  const accepted = (await readPart(db, 'checklist')).value ?? [];
  return CHECKLIST_STEPS.map((id) => {
    if (done[id]) return { id, state: 'done' };
    return { id, state: accepted.includes(id) ? 'accepted' : 'open' };
  });
}

export async function acceptStep(
  write: Write,
  actor: Actor,
  step: ChecklistStep,
  accepted: boolean,
) {
  await lockParts(write);
  const before = (await readPart(write.db, 'checklist')).value ?? [];
  if (before.includes(step) === accepted) return;
  await savePart(
    write,
    'checklist',
    accepted ? [...before, step] : before.filter((id) => id !== step),
  );
  const subject = (await readSite(write.context, write.db)).name;
  await recordStaffAction(write, actor, { action: 'checklist_changed', subject });
}
