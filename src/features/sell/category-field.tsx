import { CATEGORIES } from '#domain/categories/categories.ts';
import { formatAttribute } from '#domain/market/attributes.ts';
import { attributesOf } from '#domain/market/categories.ts';
import { Select } from '#src/ui/select.tsx';
import { useLocale } from '#src/ui/texts/use-locale.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { useMarket } from '#src/ui/use-market.ts';
import type { AdForm } from './ad-form.ts';
import type { ChangeForm } from './use-ad-draft.ts';
import { useTitleReading } from './use-title-reading.ts';

interface Props {
  form: AdForm;
  change: ChangeForm;
  error?: string;
}

export function CategoryField({ form, change, error }: Props) {
  const t = useText();
  const { language, locale } = useLocale();
  const market = useMarket();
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
      t('sell.attributes.filled', { values: new Intl.ListFormat(locale).format(values) }),
  ];

  return (
    <Select
      label={t('sell.category')}
      name="category"
      value={form.category}
      hint={hints.filter(Boolean).join(' ') || undefined}
      error={error}
      onChange={({ target }) =>
        change({ category: target.value, categoryChosen: target.value !== '' })
      }
    >
      <option value="">{t('sell.choose')}</option>
      {CATEGORIES.map(({ id, names, children }) => (
        <optgroup key={id} label={names[language]}>
          {children.map((child) => (
            <option key={child.id} value={child.id}>
              {child.names[language]}
            </option>
          ))}
          <option value={id}>
            {children.length > 0
              ? t('sell.category.general', { name: names[language] })
              : names[language]}
          </option>
        </optgroup>
      ))}
    </Select>
  );
}
