import { ArrowLeft, ChevronRight, CloudOff, MapPin } from 'lucide-react';
import { Link } from 'wouter';
import type { Listing } from '#domain/listings/listing.ts';
import { hasPublicPage } from '#domain/listings/listing-status.ts';
import { categoryPath } from '#domain/market/categories.ts';
import { placeName } from '#domain/market/places.ts';
import { isStaff } from '#domain/users/roles.ts';
import { useCanGoBack } from '#src/data/history-entry.ts';
import { useSession } from '#src/data/session/use-session.ts';
import { AdPrice } from '#src/features/ad-cards/ad-price.tsx';
import { FavouriteButton } from '#src/features/ad-cards/favourite-button.tsx';
import { useUnitPriceText } from '#src/features/ad-cards/key-facts.ts';
import { ListingMarks } from '#src/features/ad-cards/listing-marks.tsx';
import { browsePath } from '#src/features/browse/browse-address.ts';
import { lazyPart } from '#src/ui/lazy-part.tsx';
import { Notice } from '#src/ui/notice.tsx';
import { Page } from '#src/ui/page.tsx';
import { usePriceText } from '#src/ui/price.tsx';
import { useLocale } from '#src/ui/texts/use-locale.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { TimeAgo } from '#src/ui/time-ago.tsx';
import { useMarket } from '#src/ui/use-market.ts';
import { UserText } from '#src/ui/user-text.tsx';
import { FairPrice } from './fair-price.tsx';
import { Gallery } from './gallery.tsx';
import { ListingDetails } from './listing-details.tsx';
import styles from './listing-view.module.css';
import { MainActions } from './main-actions.tsx';
import { RelatedAds } from './related-ads.tsx';
import { SafetyAdvice } from './safety-advice.tsx';
import { SellerCard } from './seller-card.tsx';
import { ShareButton } from './share-button.tsx';
import { productOf } from './structured-data.ts';
import { useCountView } from './use-count-view.ts';

const AdModeration = lazyPart(
  () => import('#src/features/admin/ad-moderation.tsx').then((module) => module.AdModeration),
  ['admin', 'alerts'],
);

const StopReason = lazyPart(
  () => import('./stop-reason.tsx').then((module) => module.StopReason),
  ['sell', 'alerts'],
);

function Trail({ listing }: { listing: Listing }) {
  const t = useText();
  const { language } = useLocale();
  const market = useMarket();
  const canGoBack = useCanGoBack();
  return (
    <nav aria-label={t('browse.category')} className={styles.trail}>
      {/* An installed app has no Back button of its own. */}
      {canGoBack ? (
        <button type="button" onClick={() => history.back()}>
          <ArrowLeft size={18} aria-hidden />
          {t('ui.back')}
        </button>
      ) : (
        <Link href="/browse">{t('browse.title')}</Link>
      )}
      {categoryPath(market, listing.category).map(({ id, names }) => (
        <Link key={id} href={browsePath({ category: id })}>
          <ChevronRight size={14} aria-hidden />
          {names[language]}
        </Link>
      ))}
    </nav>
  );
}

/** Why this ad is not simply for sale. */
function StatusNote({ listing }: { listing: Listing }) {
  const t = useText();
  const { status, statusReason, reserved, demo } = listing;
  const reason = statusReason && <StopReason listing={listing} />;
  if (!hasPublicPage(status)) {
    return (
      <Notice tone="warning">
        <p>{t(status === 'pending' ? 'listing.note.pending' : 'listing.note.offline')}</p>
        {reason}
      </Notice>
    );
  }
  if (status === 'sold')
    return (
      <Notice tone="neutral">
        <p>{t('listing.note.sold')}</p>
        {reason}
      </Notice>
    );
  if (demo) return <Notice tone="neutral">{t('listing.note.demo')}</Notice>;
  return reserved && <Notice tone="neutral">{t('listing.note.reserved')}</Notice>;
}

interface Props {
  listing: Listing;
  fromDevice: boolean;
  reload(): void;
}

export function ListingView({ listing, fromDevice, reload }: Props) {
  const t = useText();
  const { language } = useLocale();
  const market = useMarket();
  const { user } = useSession();
  const { id, title, price, photos, seller, status } = listing;
  const place = placeName(market, listing, language);
  const summary = [usePriceText()(price), place, listing.description];
  const isPublic = hasPublicPage(status);
  const unitPrice = useUnitPriceText(listing);
  useCountView(listing);

  return (
    <Page
      title={title}
      heading="own"
      hide={['bottomBar']}
      className={styles.page}
      head={{
        description: [status === 'sold' && t('listing.mark.sold'), ...summary]
          .filter(Boolean)
          .join(' · '),
        image: photos[0],
        jsonLd: productOf(market, listing, language),
      }}
    >
      <div className={styles.ad}>
        <Trail listing={listing} />
        <div className={styles.photos}>
          <Gallery listing={listing} />
        </div>
        <div className={styles.side}>
          <div className={styles.summary}>
            <ListingMarks listing={listing} className={styles.marks} />
            <h1>
              <bdi>
                <UserText text={title} />
              </bdi>
            </h1>
            <div className={styles.priceLine}>
              <AdPrice ad={listing} className={styles.price} />
              {isPublic && <ShareButton title={title} />}
              <FavouriteButton listing={listing} />
            </div>
            {unitPrice && (
              <p className={styles.where}>
                <bdi suppressHydrationWarning>{unitPrice}</bdi>
              </p>
            )}
            <p className={styles.where}>
              <MapPin size={16} aria-hidden />
              <span>
                <bdi>{place}</bdi> · <TimeAgo date={listing.publishedAt ?? listing.createdAt} />
              </span>
            </p>
            <div className={styles.actions}>
              <MainActions listing={listing} />
            </div>
          </div>
          <StatusNote listing={listing} />
          {fromDevice && (
            <Notice tone="neutral" icon={CloudOff}>
              {t('listing.fromDevice')}
            </Notice>
          )}
          <FairPrice listing={listing} />
          <SellerCard seller={seller} />
          {user && isStaff(user.role) && user.id !== seller.id && (
            <AdModeration listing={listing} onChange={reload} />
          )}
        </div>
        <div className={styles.details}>
          <ListingDetails listing={listing} />
        </div>
        {user?.id !== seller.id && (
          <div className={styles.safety}>
            <SafetyAdvice listingId={id} />
          </div>
        )}
      </div>
      {isPublic && <RelatedAds listing={listing} />}
    </Page>
  );
}
