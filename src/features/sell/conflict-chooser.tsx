import { useState } from 'react';
import { useLocation } from 'wouter';
import type { ListingFields } from '#domain/listings/listing-input.ts';
import { mergeEdit } from '#domain/listings/merge-edit.ts';
import { formatAttribute } from '#domain/market/attributes.ts';
import { attributesOf, findCategory } from '#domain/market/categories.ts';
import { districtText, placeName, resolvePlace } from '#domain/market/places.ts';
import { showFailure } from '#src/data/show-failure.ts';
import { sync } from '#src/data/sync.ts';
import type { OutboxEntry } from '#src/db/rows.ts';
import { Button } from '#src/ui/button.tsx';
import { Section } from '#src/ui/card.tsx';
import { Radio } from '#src/ui/checkbox.tsx';
import { usePriceText } from '#src/ui/price.tsx';
import { useLocale } from '#src/ui/texts/use-locale.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { useMarket } from '#src/ui/use-market.ts';
import styles from './ad-editor.module.css';
import { type AdField, differences, FIELD_LABELS } from './ad-form.ts';
import { Thumbnail } from './photo-picker.tsx';

interface Props {
  current: ListingFields;
  entry: OutboxEntry<'editListing'>;
}

/** Two devices changed the same fields. The rest of the edit is kept whatever is chosen. */
export function ConflictChooser({ current, entry }: Props) {
  const t = useText();
  const [, navigate] = useLocation();
  const [keepsTheirs, setKeepsTheirs] = useState<Partial<Record<AdField, boolean>>>({});
  const { id, changes, base } = entry.payload;
  const { merged: mine, conflicts } = mergeEdit(current, changes, base);
  const theirs = mergeEdit(mine, current, { ...current, ...base }).merged;

  function save() {
    const kept = conflicts
      .filter((field) => keepsTheirs[field])
      .map((field) => [field, theirs[field]]);
    const payload = { id, ...differences(current, { ...mine, ...Object.fromEntries(kept) }) };
    sync
      .replace(entry.id, { type: 'editListing', payload })
      .then(() => navigate(`/dashboard?saved=${id}`, { replace: true }), showFailure);
  }

  return (
    <Section card title={t('sell.conflict.title')} description={t('sell.conflict.lead')}>
      <strong>
        <bdi>{current.title}</bdi>
      </strong>
      {conflicts.map((field) => (
        <fieldset key={field} className={styles.versions}>
          <legend>{t(FIELD_LABELS[field])}</legend>
          {[mine, theirs].map((version) => (
            <Radio
              key={version === mine ? 'mine' : 'theirs'}
              name={field}
              className={styles.choice}
              label={
                <>
                  <small>
                    {t(version === mine ? 'sell.conflict.mine' : 'sell.conflict.theirs')}
                  </small>
                  <Version fields={version} field={field} />
                </>
              }
              checked={Boolean(keepsTheirs[field]) === (version === theirs)}
              onChange={() => setKeepsTheirs({ ...keepsTheirs, [field]: version === theirs })}
            />
          ))}
        </fieldset>
      ))}
      <Button variant="primary" onClick={save}>
        {t('sell.edit.save')}
      </Button>
    </Section>
  );
}

function Version({ fields, field }: { fields: ListingFields; field: AdField }) {
  const t = useText();
  const market = useMarket();
  const priceText = usePriceText();
  const { locale, language } = useLocale();
  const attributes = attributesOf(market, fields.category).flatMap((attribute) => {
    const value = fields.attributes[attribute.id];
    return value === undefined ? [] : formatAttribute(attribute, value, locale);
  });
  const shown = {
    ...fields,
    price: priceText(fields.price),
    category: findCategory(market, fields.category)?.names[language],
    city: placeName(market, resolvePlace(market, fields.city), language),
    district: districtText(market, fields.district ?? '', language),
    attributes: attributes.join(' · '),
    photos: fields.photos.map((id, index) => (
      <Thumbnail key={id} id={id} alt={t('sell.photos.photo', { number: index + 1 })} />
    )),
  };
  return <bdi className={styles.version}>{shown[field]}</bdi>;
}
