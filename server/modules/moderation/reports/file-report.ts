import { newId } from '#domain/ids.ts';
import { SHOP_SUBJECT_PREFIX } from '#domain/shops/shop-links.ts';
import type { NewReport } from '#domain/trust/report.ts';
import { ownMessages } from '#server/modules/deals/messages/message-rows.ts';
import { findReview } from '#server/modules/deals/reviews/reviews.ts';
import { findUser, shopOf } from '#server/modules/identity/users/user-rows.ts';
import { applyEvent } from '#server/modules/listings/life/apply-event.ts';
import { findListing, visibleListing } from '#server/modules/listings/listing-rows.ts';
import { lockListing } from '#server/modules/listings/save-listing.ts';
import type { Db } from '#server/platform/database/store.ts';
import type { Write } from '#server/platform/feed/write.ts';
import type { Actor } from '#server/platform/http/caller.ts';
import { Refusal } from '#server/platform/refusal.ts';
import type { ReportRow } from './report-rows.ts';

const REPORTS_THAT_HOLD = 3;

type Evidence = Pick<ReportRow, 'accused_id' | 'excerpt'> & { conversation_id?: string };
type Finder = (db: Db, id: string, reporter: Actor) => Promise<Evidence | undefined>;

/** People can report only what they can see. */
const FINDERS: Record<NewReport['subject'], Finder> = {
  async listing(db, id, reporter) {
    const { owner_id, title } = await visibleListing(db, id, reporter);
    return { accused_id: owner_id, excerpt: title };
  },
  async user(db, id) {
    const user = await findUser(db, id);
    return user && { accused_id: id, excerpt: user.username };
  },
  async shop(db, id) {
    const owner = await findUser(db, id.slice(SHOP_SUBJECT_PREFIX.length));
    if (!owner || !id.startsWith(SHOP_SUBJECT_PREFIX)) return undefined;
    const { published, name, address, description } = shopOf(owner);
    const excerpt = [name, address, description].filter(Boolean).join('\n');
    return published ? { accused_id: owner.id, excerpt } : undefined;
  },
  async message(db, id, reporter) {
    const row = await ownMessages(db, reporter.id).where('messages.id', '=', id).executeTakeFirst();
    return (
      row && {
        accused_id: row.sender_id,
        excerpt: row.content,
        conversation_id: row.conversation_id,
      }
    );
  },
  async review(db, id) {
    const review = await findReview(db, id);
    return review && { accused_id: review.author_id, excerpt: review.text };
  },
};

/** A person has one open report on a subject. Reporting it again rewrites that one. */
export async function fileReport(
  write: Write,
  reporter: Actor,
  report: NewReport,
): Promise<string> {
  const { subject, subjectId, reason, details } = report;
  const evidence = await FINDERS[subject](write.db, subjectId, reporter);
  if (!evidence) throw new Refusal(404, 'nothing_to_report');
  if (evidence.accused_id === reporter.id) throw new Refusal(400, 'not_yourself');

  await write.lock(`reports:${subjectId}`);
  const open = await write.db
    .updateTable('reports')
    .set({ reason, ...(details && { details }) })
    .where('subject_id', '=', subjectId)
    .where('reporter_id', '=', reporter.id)
    .where('outcome', 'is', null)
    .returning('id')
    .executeTakeFirst();
  if (open) return open.id;

  const id = newId();
  await write.db
    .insertInto('reports')
    .values({
      ...{ id, subject, reason, details, ...evidence },
      reporter_id: reporter.id,
      subject_id: subjectId,
      created_at: write.now,
    })
    .execute();
  if (subject === 'listing') await holdIfMuchReported(write, subjectId);
  return id;
}

/**
 * Reports from before a moderator last approved the ad do not count again, and nor do people whose
 * report of it was dismissed: otherwise the same three could keep taking it offline.
 */
async function holdIfMuchReported(write: Write, listingId: string) {
  await lockListing(write, listingId);
  const listing = await findListing(write.db, listingId);
  if (listing?.status !== 'approved') return;
  const reporters = write.db
    .selectFrom('reports')
    .select('reporter_id')
    .where('subject_id', '=', listingId);
  const counted = await reporters
    .distinct()
    .where('outcome', 'is', null)
    .where('created_at', '>=', listing.published_at)
    .where('reporter_id', 'not in', reporters.where('outcome', '=', 'dismissed'))
    .execute();
  if (counted.length < REPORTS_THAT_HOLD) return;
  await applyEvent(write, listing, { type: 'reported', count: counted.length });
}
