import type { Listing } from '#domain/listings/listing.ts';
import { formatAttributeOf } from '#domain/market/attributes.ts';
import { attributesOf } from '#domain/market/categories.ts';
import { Section } from '#src/ui/card.tsx';
import { useLocale } from '#src/ui/texts/use-locale.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { useMarket } from '#src/ui/use-market.ts';
import { UserText } from '#src/ui/user-text.tsx';
import styles from './listing-details.module.css';

export function ListingDetails({ listing }: { listing: Listing }) {
  const t = useText();
  const { locale, language } = useLocale();
  const market = useMarket();
  const { category, attributes, description } = listing;
  const facts = attributesOf(market, category).filter(({ id }) => id in attributes);
  return (
    <>
      {facts.length > 0 && (
        <Section title={t('listing.details')}>
          <dl className={styles.facts}>
            {facts.map((attribute) => (
              <div key={attribute.id}>
                <dt>{attribute.names[language]}</dt>
                <dd>
                  <bdi suppressHydrationWarning>
                    {formatAttributeOf(attributes, attribute, locale)}
                  </bdi>
                </dd>
              </div>
            ))}
          </dl>
        </Section>
      )}
      {description && (
        <Section title={t('listing.description')}>
          <p dir="auto" className={styles.description}>
            <UserText text={description} />
          </p>
        </Section>
      )}
    </>
  );
}
