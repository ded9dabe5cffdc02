import { ChevronDown, LayoutGrid } from 'lucide-react';
import { useState } from 'react';
import { formatAttribute } from '#domain/market/attributes.ts';
import { attributesOf, findCategory } from '#domain/market/categories.ts';
import { CategoryIcon } from '#src/ui/category-icon.tsx';
import { Field } from '#src/ui/field.tsx';
import { useLocale } from '#src/ui/texts/use-locale.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { useMarket } from '#src/ui/use-market.ts';
import styles from './ad-editor.module.css';
import type { AdForm } from './ad-form.ts';
import { CategoryPicker } from './category-picker.tsx';
import type { ChangeForm } from './use-ad-draft.ts';
import { useTitleReading } from './use-title-reading.ts';

interface Props {
  form: AdForm;
  change: ChangeForm;
  error?: string;
}

/** Keeps a Latin name whole in an Arabic sentence. */
const isolated = (text: string) => `\u2068${text}\u2069`;

export function CategoryField({ form, change, error }: Props) {
  const t = useText();
  const { language, locale } = useLocale();
  const market = useMarket();
  const [picking, setPicking] = useState(false);
  const filled = useTitleReading(form, change);
  const values = attributesOf(market, form.category).flatMap((attribute) => {
    const value = filled[attribute.id];
    if (!value) return [];
    const isBare = attribute.kind === 'boolean' || (attribute.kind === 'number' && !attribute.unit);
    const text = formatAttribute(attribute, value, locale);
    return isBare ? `${attribute.names[language]} ${text}` : text;
  });
  const hints = [
    form.category && !form.categoryChosen && t('sell.category.suggested'),
    values.length > 0 &&
      t('sell.attributes.filled', {
        values: new Intl.ListFormat(locale).format(values.map(isolated)),
      }),
  ];

  // A draft or an ad may name a category that has since been merged or retired.
  const chosen = findCategory(market, form.category);

  function choose(category: string) {
    change({ category, categoryChosen: true });
    setPicking(false);
  }

  return (
    <>
      <Field
        label={t('sell.category')}
        hint={hints.filter(Boolean).join(' ') || undefined}
        error={error}
      >
        {(wiring) => (
          <button
            type="button"
            role="combobox"
            aria-haspopup="dialog"
            aria-expanded={picking}
            name="category"
            value={chosen?.id ?? ''}
            className={styles.category}
            onClick={() => setPicking(true)}
            {...wiring}
          >
            {chosen ? (
              <CategoryIcon name={chosen.icon} size={32} />
            ) : (
              <LayoutGrid size={32} aria-hidden />
            )}
            <span>{chosen?.names[language] ?? t('sell.choose')}</span>
            <ChevronDown size={20} aria-hidden />
          </button>
        )}
      </Field>
      {picking && (
        <CategoryPicker value={form.category} onChoose={choose} onClose={() => setPicking(false)} />
      )}
    </>
  );
}
