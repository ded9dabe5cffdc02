import { ArrowRight, CircleAlert } from 'lucide-react';
import type { AdValues, ImportedRow } from '#domain/csv/csv-import.ts';
import { formatAttributeOf } from '#domain/market/attributes.ts';
import { attributesOf, findCategory } from '#domain/market/categories.ts';
import { placeName } from '#domain/market/places.ts';
import { usePriceText } from '#src/ui/price.tsx';
import { useLocale } from '#src/ui/texts/use-locale.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { useMarket } from '#src/ui/use-market.ts';
import { UserText } from '#src/ui/user-text.tsx';
import styles from './csv.module.css';
import { useFieldNames } from './use-field-names.ts';

function useValueText() {
  const t = useText();
  const { locale, language } = useLocale();
  const market = useMarket();
  const priceText = usePriceText();
  return (ad: AdValues, field: string): string => {
    switch (field) {
      case 'title':
      case 'description':
      case 'reference':
        return ad[field] ?? '';
      case 'price':
        return priceText(ad.price);
      case 'category':
        return findCategory(market, ad.category)?.names[language] ?? ad.category;
      case 'city':
        return placeName(market, ad, language);
      case 'photos':
        return t('csv.photoCount', { count: ad.photos.length });
      case 'status':
        return t(`csv.status.${ad.status}`);
      default: {
        const attribute = attributesOf(market, ad.category).find(({ id }) => id === field);
        return attribute
          ? formatAttributeOf(ad.attributes, attribute, locale)
          : String(ad.attributes[field] ?? '');
      }
    }
  };
}

/** A row of a file, or an ad that it lacks: what the ad is, how it changes, and what is amiss. */
export function RowItem({
  row: { row, title, before, after, changed, notes },
}: {
  row: ImportedRow;
}) {
  const t = useText();
  const valueText = useValueText();
  const { fields, attributes } = useFieldNames();
  const about = before ? ['reference'] : ['reference', 'price', 'category', 'city'];
  if (row === null) about.push('price');
  if (!before && after?.photos.length) about.push('photos');
  if (!before && after?.status !== 'approved') about.push('status');
  const summary = [
    row === null ? '' : t('csv.row', { row }),
    ...(after ? about.map((field) => valueText(after, field)) : []),
  ].filter(Boolean);

  return (
    <li>
      {title && <bdi>{title}</bdi>}
      <p className={styles.quiet}>{summary.map((part) => `\u2068${part}\u2069`).join(' · ')}</p>
      {before && after && changed.length > 0 && (
        <dl className={styles.changes}>
          {changed.map((field) => (
            <div key={field}>
              <dt>{fields.get(field) ?? attributes.get(field) ?? field}</dt>
              <dd>
                <del>
                  <UserText text={valueText(before, field) || '—'} />
                </del>{' '}
                <ArrowRight size={14} role="img" aria-label={t('csv.becomes')} />{' '}
                <ins>
                  <UserText text={valueText(after, field) || '—'} />
                </ins>
              </dd>
            </div>
          ))}
        </dl>
      )}
      {notes.map((note) => (
        <p key={note} className={styles.note}>
          <CircleAlert size={16} aria-hidden />
          <span>
            <UserText text={note} />
          </span>
        </p>
      ))}
    </li>
  );
}
