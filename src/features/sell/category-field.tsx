import { formatAttribute } from '#domain/market/attributes.ts';
import {
  attributesOf,
  categoriesBelow,
  findCategory,
  offeredCategories,
} from '#domain/market/categories.ts';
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

/** Keeps a Latin name whole in an Arabic sentence. */
const isolated = (text: string) => `\u2068${text}\u2069`;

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
      t('sell.attributes.filled', {
        values: new Intl.ListFormat(locale).format(values.map(isolated)),
      }),
  ];

  // A draft or an ad may name a category that has since been merged or retired.
  const chosen = findCategory(market, form.category);
  const groups = categoriesBelow(market, null).map((top) => ({
    ...top,
    children: categoriesBelow(market, top.id),
  }));

  return (
    <Select
      label={t('sell.category')}
      name="category"
      value={chosen?.id ?? ''}
      hint={hints.filter(Boolean).join(' ') || undefined}
      error={error}
      onChange={({ target }) =>
        change({ category: target.value, categoryChosen: target.value !== '' })
      }
    >
      <option value="">{t('sell.choose')}</option>
      {chosen && !offeredCategories(market).includes(chosen) && (
        <option value={chosen.id}>{chosen.names[language]}</option>
      )}
      {groups.map(({ id, names, children }) => (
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
