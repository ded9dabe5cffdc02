import { Fragment } from 'react';
import { Link } from 'wouter';
import type { Listing } from '#domain/listings/listing.ts';
import { distanceKm, type Point, pointOfCity } from '#domain/market/distance.ts';
import { placeName } from '#domain/market/places.ts';
import { classNames } from '#src/ui/class-names.ts';
import { Photo } from '#src/ui/photo.tsx';
import { useLocale } from '#src/ui/texts/use-locale.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { TimeAgo } from '#src/ui/time-ago.tsx';
import { useMarket } from '#src/ui/use-market.ts';
import { UserText } from '#src/ui/user-text.tsx';
import { AdIcon } from './ad-icon.tsx';
import { AdPrice } from './ad-price.tsx';
import { FavouriteButton } from './favourite-button.tsx';
import { useKeyFacts, useUnitPriceText } from './key-facts.ts';
import styles from './listing-card.module.css';
import { ListingMarks } from './listing-marks.tsx';
import { tappedListing } from './tapped-listing.ts';

/** Said a little small, so that a dense phone screen takes 400 pixels rather than 800. */
export const CARD_PHOTO_SIZES = '(min-width: 48rem) 14rem, 32vw';

export type Highlight = [start: number, end: number];

interface Props {
  listing: Listing;
  /** The parts of the title to mark. */
  highlights?: Highlight[];
  /** The card says how far its town is from here, in place of its age. */
  near?: Point;
  /** In the first screen: its photo loads at once. */
  priority?: boolean;
  /** The photo stands beside the words. */
  wide?: boolean;
}

function Highlighted({ text, ranges }: { text: string; ranges: Highlight[] }) {
  const apart = ranges.filter(([start], at) => start >= (ranges[at - 1]?.[1] ?? 0));
  return (
    <>
      {apart.map(([start, end], at) => (
        <Fragment key={start}>
          <UserText text={text.slice(apart[at - 1]?.[1], start)} />
          <mark>{text.slice(start, end)}</mark>
        </Fragment>
      ))}
      <UserText text={text.slice(apart.at(-1)?.[1])} />
    </>
  );
}

export function ListingCard({ listing, highlights = [], near, priority, wide }: Props) {
  const t = useText();
  const { language } = useLocale();
  const market = useMarket();
  const facts = useKeyFacts(listing);
  const unitPrice = useUnitPriceText(listing);
  const town = pointOfCity(market, listing.city);
  return (
    <article className={classNames(styles.card, wide && styles.wide)} data-status={listing.status}>
      <Photo
        photo={listing.photos[0]}
        alt=""
        sizes={CARD_PHOTO_SIZES}
        priority={priority}
        icon={<AdIcon category={listing.category} />}
        className={styles.photo}
      />
      <AdPrice
        ad={listing}
        className={classNames(styles.price, listing.price === null && styles.unpriced)}
      />
      <Link
        href={`/listings/${listing.id}`}
        dir="auto"
        className={styles.title}
        onClick={() => tappedListing.set(listing)}
      >
        <Highlighted text={listing.title} ranges={highlights} />
      </Link>
      {facts.length > 0 && (
        <p className={styles.facts} suppressHydrationWarning>
          {facts.join(' · ')}
        </p>
      )}
      {unitPrice && (
        <p className={styles.facts}>
          <bdi suppressHydrationWarning>{unitPrice}</bdi>
        </p>
      )}
      <p className={styles.where}>
        <bdi>{placeName(market, listing, language)}</bdi>
        {near && town ? (
          <span>
            {t('listing.distance', { km: Math.max(1, Math.round(distanceKm(near, town))) })}
          </span>
        ) : (
          <span>
            {listing.bumpedAt && `${t('listing.bumped')} `}
            <TimeAgo date={listing.bumpedAt ?? listing.publishedAt ?? listing.createdAt} />
          </span>
        )}
      </p>
      <ListingMarks listing={listing} className={styles.marks} />
      <FavouriteButton listing={listing} className={styles.heart} />
    </article>
  );
}
