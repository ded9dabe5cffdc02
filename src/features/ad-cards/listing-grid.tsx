import type { Listing } from '#domain/listings/listing.ts';
import type { Point } from '#domain/market/distance.ts';
import { classNames } from '#src/ui/class-names.ts';
import { Skeleton } from '#src/ui/skeleton.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { type Highlight, ListingCard } from './listing-card.tsx';
import styles from './listing-grid.module.css';

const CARDS_IN_FIRST_SCREEN = 4;
const PLACEHOLDERS = [...Array(10).keys()];

interface Props {
  listings: readonly Listing[];
  highlights?: Record<string, Highlight[]>;
  /** Where the reader is, in a search around them. */
  near?: Point;
  /** The grid starts in the first screen, so its first photos load at once. */
  priority?: boolean;
  /** One row that scrolls sideways. */
  shelf?: boolean;
}

export function ListingGrid({ listings, highlights, near, priority, shelf }: Props) {
  return (
    <ul className={classNames(styles.grid, shelf && styles.shelf)}>
      {listings.map((listing, at) => (
        <li key={listing.id}>
          <ListingCard
            listing={listing}
            highlights={highlights?.[listing.id]}
            near={near}
            priority={priority && at < CARDS_IN_FIRST_SCREEN}
          />
        </li>
      ))}
    </ul>
  );
}

export function ListingGridSkeleton() {
  const t = useText();
  return (
    <div role="status" aria-label={t('ui.loading')} className={styles.grid}>
      {PLACEHOLDERS.map((key) => (
        <div key={key}>
          <Skeleton shape="block" className={styles.photo} />
          <Skeleton className={styles.price} />
          <Skeleton />
        </div>
      ))}
    </div>
  );
}
