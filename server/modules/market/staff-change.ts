import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { Market, Named } from '#domain/market/market.ts';
import { idSchema } from '#domain/validation/fields.ts';
import type { Context } from '#server/platform/context.ts';
import { writeOnce } from '#server/platform/feed/write-once.ts';
import { answers } from '#server/platform/http/api.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { recordStaffAction } from '#server/platform/staff-actions.ts';
import { changeMarket } from './market-store.ts';

/** A new market, and what the audit log says of it. */
export interface Edited {
  market: Market;
  subject: Named;
  /** The name of what the subject was merged into, or the name that it had before. */
  note?: string;
}

/** With `version`, a change is refused unless the market is still as its sender saw it. */
export const changeBody = z.object({ version: idSchema.optional() });
export const mergeBody = changeBody.extend({ into: idSchema });
export const positionSchema = z.number().int().min(0);
export const answersChange = answers(z.object({ id: z.string(), version: z.string() }));

export function labelOf({ names }: Named): string {
  return [...new Set([names.fr, names.ar])].join(' · ');
}

/** Makes an admin's change to the market, and notes it in the audit log. */
export async function staffChange(
  context: Context,
  request: FastifyRequest & { body: z.infer<typeof changeBody> },
  action: string,
  edit: (market: Market) => Edited,
) {
  const data = await writeOnce(context, request, async (write, caller) => {
    let id = '';
    const { version } = await changeMarket(write, async (before) => {
      const { version: seen = before.version } = request.body;
      if (seen !== before.version) throw new Refusal(409, 'market_changed');
      const { market, subject, note } = edit(before);
      id = subject.id;
      await recordStaffAction(write, caller, {
        action,
        subjectId: id,
        subject: labelOf(subject),
        note,
      });
      return market;
    });
    return { id, version };
  });
  return { data };
}

export function found<Item>(item: Item | undefined): Item {
  if (!item) throw new Refusal(404, 'not_found');
  return item;
}

export function refuseBeyond(max: number, items: unknown[]): void {
  if (items.length > max) throw new Refusal(409, 'market_full', { values: { max } });
}

/** The list with `item` in place of the one that has its id, or else at the end. */
export function withEntry<Item extends Named>(items: Item[], item: Item): Item[] {
  const at = items.findIndex(({ id }) => id === item.id);
  return at < 0 ? [...items, item] : items.with(at, item);
}
