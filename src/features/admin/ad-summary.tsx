import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Listing } from '#domain/listings/listing.ts';
import { AdIcon } from '#src/features/ad-cards/ad-icon.tsx';
import { Photo } from '#src/ui/photo.tsx';
import { Price } from '#src/ui/price.tsx';
import { TimeAgo } from '#src/ui/time-ago.tsx';
import { UserText } from '#src/ui/user-text.tsx';
import styles from './admin.module.css';
import { Person } from './person.tsx';

interface Props {
  listing: Listing;
  /** A checkbox, under the photo. */
  tick?: ReactNode;
  children?: ReactNode;
}

export function AdSummary({ listing, tick, children }: Props) {
  return (
    <div className={styles.summary}>
      <div>
        <Photo
          className={styles.photo}
          photo={listing.photos[0]}
          alt=""
          sizes="80px"
          icon={<AdIcon category={listing.category} />}
        />
        {tick}
      </div>
      <div className={styles.words}>
        <Link className={styles.title} href={`/listings/${listing.id}`}>
          <bdi>
            <UserText text={listing.title} />
          </bdi>
        </Link>
        <p className={styles.facts}>
          <Price amount={listing.price} />
          <Person user={listing.seller} />
          <TimeAgo date={listing.updatedAt} />
        </p>
        {children}
      </div>
    </div>
  );
}
