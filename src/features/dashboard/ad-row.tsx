import { CloudUpload } from 'lucide-react';
import { Link } from 'wouter';
import { expiresSoon } from '#domain/listings/renewal.ts';
import { DAY_MS } from '#domain/timing.ts';
import { useShownPhoto } from '#src/data/use-local-photo.ts';
import type { MyListing } from '#src/db/queries/my-listings.ts';
import { AdIcon } from '#src/features/ad-cards/ad-icon.tsx';
import { AdPrice } from '#src/features/ad-cards/ad-price.tsx';
import { ListingMarks } from '#src/features/ad-cards/listing-marks.tsx';
import { AdProblem } from '#src/features/sell/ad-problem.tsx';
import { Badge } from '#src/ui/badge.tsx';
import { ButtonLink } from '#src/ui/button.tsx';
import { Photo } from '#src/ui/photo.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { UserText } from '#src/ui/user-text.tsx';
import { AdActions } from './ad-actions.tsx';
import styles from './dashboard.module.css';

export function AdRow({ listing }: { listing: MyListing }) {
  const t = useText();
  const photo = useShownPhoto(listing.photos[0]);
  const { id, onServer, unsent, status, expiresAt } = listing;
  const editPath = `/listings/${id}/edit`;
  const now = new Date();
  const daysLeft = expiresAt
    ? Math.max(1, Math.ceil((Date.parse(expiresAt) - now.getTime()) / DAY_MS))
    : 0;

  return (
    <li className={styles.ad}>
      <Photo
        className={styles.photo}
        photo={photo}
        alt=""
        sizes="96px"
        icon={<AdIcon category={listing.category} />}
      />
      <div className={styles.words}>
        <Link className={styles.title} href={onServer ? `/listings/${id}` : editPath}>
          <bdi>
            <UserText text={listing.title} />
          </bdi>
        </Link>
        <AdPrice ad={listing} />
        <div className={styles.marks}>
          {status === 'approved' && daysLeft > 0 && (
            <Badge tone={expiresSoon(listing, now) ? 'warning' : 'success'}>
              {t('dashboard.daysLeft', { days: daysLeft })}
            </Badge>
          )}
          {onServer && <ListingMarks className={styles.marks} listing={listing} />}
          {unsent.length > 0 && <Badge icon={CloudUpload}>{t('dashboard.unsent')}</Badge>}
        </div>
      </div>
      <AdProblem
        listing={listing}
        action={<ButtonLink href={editPath}>{t('dashboard.fix')}</ButtonLink>}
      />
      <AdActions listing={listing} />
    </li>
  );
}
