import type { Listing } from '#domain/listings/listing.ts';
import { rentPeriodOf } from '#domain/listings/rent-period.ts';
import { formatAttributeOf } from '#domain/market/attributes.ts';
import { attributesOf, categoryPath } from '#domain/market/categories.ts';
import type { Attribute } from '#domain/market/market.ts';
import { unitPriceOf } from '#domain/prices/unit-price.ts';
import { usePriceText } from '#src/ui/price.tsx';
import { useLocale } from '#src/ui/texts/use-locale.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { useMarket } from '#src/ui/use-market.ts';

/** The price of a square metre, for a home or a plot that is for sale. */
export function useUnitPriceText(listing: Listing): string | undefined {
  const { language } = useLocale();
  const priceText = usePriceText();
  const found = unitPriceOf(useMarket(), listing);
  return found && `${priceText(found.amount)}/${found.unit[language]}`;
}

/** What tells two cars or two flats apart at a glance: the attributes that are marked for cards. */
export function useKeyFacts(listing: Listing): string[] {
  const t = useText();
  const { locale, language } = useLocale();
  const market = useMarket();
  const isSaidByPrice =
    useUnitPriceText(listing) || (listing.price && rentPeriodOf(market, listing));
  // Only a home is as often let as sold.
  const isProperty = categoryPath(market, listing.category)[0]?.id === 'property';

  function word(attribute: Attribute, value: string | number): string | undefined {
    const { id, kind, names } = attribute;
    if (id === 'deal' && (isSaidByPrice || (value === 'sale' && !isProperty))) return undefined;
    if (id === 'rooms') return t('listing.rooms', { count: Number(value) });
    // 'Yes' or '4' alone would say nothing.
    if (kind === 'boolean') return value === 'yes' ? names[language] : undefined;
    const text = formatAttributeOf(listing.attributes, attribute, locale);
    return kind === 'number' && !attribute.unit && id !== 'year'
      ? `${names[language]} ${text}`
      : text;
  }

  return attributesOf(market, listing.category).flatMap((attribute) => {
    const value = attribute.onCard ? listing.attributes[attribute.id] : undefined;
    return (value !== undefined && word(attribute, value)) || [];
  });
}
