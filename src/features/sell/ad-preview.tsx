import { placeName, resolvePlace } from '#domain/market/places.ts';
import { parsePrice } from '#domain/prices/parse-price.ts';
import { AdIcon } from '#src/features/ad-cards/ad-icon.tsx';
import { AdPrice } from '#src/features/ad-cards/ad-price.tsx';
import card from '#src/features/ad-cards/listing-card.module.css';
import { classNames } from '#src/ui/class-names.ts';
import { Photo } from '#src/ui/photo.tsx';
import { useLocale } from '#src/ui/texts/use-locale.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { useMarket } from '#src/ui/use-market.ts';
import { UserText } from '#src/ui/user-text.tsx';
import type { AdForm } from './ad-form.ts';
import styles from './ad-preview.module.css';
import { Thumbnail } from './photo-picker.tsx';

/** The ad's card as it is typed. It repeats the form, so a screen reader skips it. */
export function AdPreview({
  form: { photos, title, price, category, city, district, attributes },
}: {
  form: AdForm;
}) {
  const t = useText();
  const { language } = useLocale();
  const market = useMarket();
  const parsed = parsePrice(price, market.currency);
  const amount = parsed.kind === 'amount' ? parsed.amount : null;
  return (
    <div aria-hidden className={styles.preview}>
      <p className={styles.caption}>{t('sell.preview')}</p>
      <div className={card.card} data-status="approved">
        {photos[0] ? (
          <div className={classNames(card.photo, styles.cover)}>
            <Thumbnail id={photos[0]} alt="" />
          </div>
        ) : (
          <Photo
            photo={null}
            alt=""
            sizes=""
            icon={<AdIcon category={category} />}
            className={card.photo}
          />
        )}
        <AdPrice
          ad={{ title, category, attributes, price: amount }}
          className={classNames(card.price, amount === null && card.unpriced)}
        />
        <p dir="auto" className={card.title}>
          <UserText text={title.trim() || t('sell.adTitle')} />
        </p>
        <p className={card.facts}>
          <bdi>{placeName(market, resolvePlace(market, city, district), language)}</bdi>
        </p>
      </div>
    </div>
  );
}
