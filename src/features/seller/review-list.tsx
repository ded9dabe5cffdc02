import { Flag, Reply, Star } from 'lucide-react';
import { type FormEvent, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { NOTE_MAX_LENGTH } from '#domain/limits.ts';
import type { Review } from '#domain/trust/review.ts';
import type { Seller } from '#domain/trust/seller.ts';
import { displayName } from '#domain/users/display-name.ts';
import type { Page } from '#domain/validation/fields.ts';
import { useMemberAction } from '#src/data/session/use-member-action.ts';
import { useSession } from '#src/data/session/use-session.ts';
import { sync } from '#src/data/sync.ts';
import { useRemote } from '#src/data/use-remote.ts';
import { LoadFailure } from '#src/features/errors/load-failure.tsx';
import { ReportDialog } from '#src/features/reports/report-dialog.tsx';
import { Avatar } from '#src/ui/avatar.tsx';
import { Button, ButtonLink, IconButton } from '#src/ui/button.tsx';
import { EmptyState } from '#src/ui/empty-state.tsx';
import { oneTap } from '#src/ui/one-tap.ts';
import { Spinner } from '#src/ui/spinner.tsx';
import { Stars } from '#src/ui/stars.tsx';
import { TextArea } from '#src/ui/text-field.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { TimeAgo } from '#src/ui/time-ago.tsx';
import { typedInField } from '#src/ui/typed-text.ts';
import { UserText } from '#src/ui/user-text.tsx';
import styles from './seller.module.css';

export function reviewsPath(id: string, cursor: string | null): string {
  return `/sellers/${encodeURIComponent(id)}/reviews${cursor ? `?${new URLSearchParams({ cursor })}` : ''}`;
}

export function ReviewList({ seller, cursor }: { seller: Seller; cursor: string | null }) {
  const t = useText();
  const [path] = useLocation();
  const { body, error, reload } = useRemote<Page<Review>>(reviewsPath(seller.id, cursor));
  if (!body) return error ? <LoadFailure error={error} reload={reload} /> : <Spinner />;
  if (body.data.length === 0) {
    return (
      <EmptyState icon={Star} title={t('seller.noReviews')}>
        {t('seller.noReviews.hint')}
      </EmptyState>
    );
  }
  const older = body.nextCursor && new URLSearchParams({ tab: 'reviews', cursor: body.nextCursor });
  return (
    <>
      <ul className={styles.reviews} {...oneTap}>
        {body.data.map((review) => (
          <ReviewItem key={review.id} review={review} seller={seller} />
        ))}
      </ul>
      {older && <ButtonLink href={`${path}?${older}`}>{t('seller.olderReviews')}</ButtonLink>}
    </>
  );
}

function ReviewItem({ review, seller }: { review: Review; seller: Seller }) {
  const t = useText();
  const { user } = useSession();
  const asMember = useMemberAction();
  const [reporting, setReporting] = useState(false);
  const [replying, setReplying] = useState(false);
  const [written, setWritten] = useState<string>();
  const { id, author } = review;
  const reply = review.reply ?? written;

  function send(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    const text = typedInField(String(new FormData(event.currentTarget).get('reply'))).trim();
    if (!text) return;
    void asMember(async () => {
      await sync.perform({ type: 'replyToReview', payload: { id, text } });
      setWritten(text);
    });
  }

  return (
    <li>
      <div className={styles.author}>
        <Avatar user={author} />
        <div className={styles.name}>
          {author.deleted ? (
            <strong>{t('ui.deletedUser')}</strong>
          ) : (
            <Link href={`/sellers/${author.id}`}>
              <bdi>{displayName(author)}</bdi>
            </Link>
          )}
          <Stars rating={review.rating} />
        </div>
        {user?.id !== author.id && (
          <IconButton
            icon={Flag}
            label={t('seller.reportReview')}
            onClick={() => asMember(() => setReporting(true))}
          />
        )}
      </div>
      {review.text && (
        <p className={styles.said} dir="auto">
          <UserText text={review.text} />
        </p>
      )}
      <p className={styles.about}>
        {t(`seller.role.${review.authorRole}`)} · <bdi>{review.listingTitle}</bdi> ·{' '}
        <TimeAgo date={review.createdAt} />
      </p>
      {reply && (
        <div className={styles.reply}>
          <strong>
            <bdi>{displayName(seller)}</bdi>
          </strong>
          <p className={styles.said} dir="auto">
            <UserText text={reply} />
          </p>
        </div>
      )}
      {!reply && !replying && user?.id === seller.id && (
        <Button
          className={styles.startReply}
          size="small"
          icon={Reply}
          onClick={() => setReplying(true)}
        >
          {t('seller.reply.start')}
        </Button>
      )}
      {!reply && replying && (
        <form className={styles.replyForm} onSubmit={send}>
          <TextArea
            label={t('seller.reply')}
            hint={t('seller.reply.hint')}
            name="reply"
            autoFocus
            rows={2}
            maxLength={NOTE_MAX_LENGTH}
          />
          <Button type="submit">{t('seller.reply.send')}</Button>
        </form>
      )}
      {reporting && (
        <ReportDialog subject="review" subjectId={id} onClose={() => setReporting(false)} />
      )}
    </li>
  );
}
