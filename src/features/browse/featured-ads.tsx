import type { SearchResults } from '#domain/listings/search-query.ts';
import { ListingCard } from '#src/features/ad-cards/listing-card.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import styles from './featured-ads.module.css';

export function FeaturedAds({ featured = [] }: Pick<SearchResults, 'featured'>) {
  const t = useText();
  if (featured.length === 0) return null;
  return (
    <section aria-label={t('browse.featured')} className={styles.featured}>
      <p>
        <strong>{t('browse.featured')}</strong> {t('browse.featured.paid')}
      </p>
      {featured.map((listing) => (
        <ListingCard key={listing.id} listing={listing} priority wide />
      ))}
    </section>
  );
}
