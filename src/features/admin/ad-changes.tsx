import { useState } from 'react';
import type { Listing } from '#domain/listings/listing.ts';
import { formatAttribute } from '#domain/market/attributes.ts';
import { attributesOf, findCategory } from '#domain/market/categories.ts';
import { placeName } from '#domain/market/places.ts';
import { Photo } from '#src/ui/photo.tsx';
import { usePriceText } from '#src/ui/price.tsx';
import { Row } from '#src/ui/stack.tsx';
import { useLocale } from '#src/ui/texts/use-locale.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { useMarket } from '#src/ui/use-market.ts';
import styles from './admin.module.css';
import { changedWords } from './changed-words.ts';

/** Each field of an ad in words, by the id of its label. */
function useFieldTexts() {
  const { locale, language } = useLocale();
  const market = useMarket();
  const priceText = usePriceText();
  return (ad: Listing): Record<string, string> => ({
    title: ad.title,
    price: priceText(ad.price),
    category: findCategory(market, ad.category)?.names[language] ?? ad.category,
    place: placeName(market, ad, language),
    details: attributesOf(market, ad.category)
      .flatMap((attribute) => {
        const value = ad.attributes[attribute.id];
        if (value === undefined) return [];
        return `${attribute.names[language]}: ${formatAttribute(attribute, value, locale)}`;
      })
      .join(' · '),
    description: ad.description,
  });
}

/** What was edited since this moderator first had the ad on screen, or else since it was accepted. */
export function AdChanges({ listing, beforeEdit }: { listing: Listing; beforeEdit?: Listing }) {
  const t = useText();
  const textsOf = useFieldTexts();
  const [firstSeen] = useState(listing);
  const isNews = firstSeen.version !== listing.version;
  // Changes that no moderator has accepted stay in view when another edit follows them.
  const before = beforeEdit ?? (isNews ? firstSeen : undefined);
  if (!before) return null;

  const old = textsOf(before);
  const fields = Object.entries(textsOf(listing)).filter(([name, text]) => text !== old[name]);
  const newPhotos = listing.photos.filter(({ id }) => !before.photos.some((had) => had.id === id));
  const photosChanged =
    String(before.photos.map(({ id }) => id)) !== String(listing.photos.map(({ id }) => id));
  if (fields.length === 0 && !photosChanged) return null;

  return (
    <div className={styles.changes} data-news={isNews || undefined}>
      <strong>{t(isNews ? 'admin.changes.sinceSeen' : 'admin.changes.sinceAccepted')}</strong>
      <dl>
        {fields.map(([name, text]) => (
          <div key={name}>
            <dt>{t(`admin.changes.${name}`)}</dt>
            <Difference before={old[name] ?? ''} after={text} whole={name === 'price'} />
          </div>
        ))}
        {photosChanged && (
          <div>
            <dt>{t('admin.changes.photos', { count: newPhotos.length })}</dt>
            <dd>
              <Row>
                {newPhotos.map((photo) => (
                  <Photo
                    key={photo.id}
                    className={styles.photo}
                    photo={photo}
                    alt=""
                    sizes="80px"
                  />
                ))}
              </Row>
            </dd>
          </div>
        )}
      </dl>
    </div>
  );
}

function Difference({ before, after, whole }: { before: string; after: string; whole: boolean }) {
  const { lead, removed, added, tail } = whole
    ? { lead: '', removed: before, added: after, tail: '' }
    : changedWords(before, after);
  return (
    <dd dir="auto">
      <span>{lead}</span>
      {removed && <del>{removed}</del>}
      {added && <ins>{added}</ins>}
      <span>{tail}</span>
    </dd>
  );
}
