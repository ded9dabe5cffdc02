import { useEffect, useEffectEvent } from 'react';
import { CATEGORIES } from '#domain/categories/categories.ts';
import { useSettled } from '#src/features/forms/use-settled.ts';
import { Select } from '#src/ui/select.tsx';
import { useLocale } from '#src/ui/texts/use-locale.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import type { AdForm } from './ad-form.ts';
import type { ChangeForm } from './use-ad-draft.ts';

interface Props {
  form: AdForm;
  change: ChangeForm;
  error?: string;
}

export function CategoryField({ form, change, error }: Props) {
  const t = useText();
  const { language } = useLocale();
  const title = useSettled(form.title);

  const suggestFrom = useEffectEvent((title: string) => {
    if (!title || form.categoryChosen) return;
    // The lexicon is large, and the form works without it.
    import('#domain/search/suggest-category.ts').then(({ suggestCategory }) => {
      const category = suggestCategory(title);
      if (category) change(({ categoryChosen }) => (categoryChosen ? {} : { category }));
    }, console.warn);
  });
  useEffect(() => suggestFrom(title), [title]);

  return (
    <Select
      label={t('sell.category')}
      name="category"
      value={form.category}
      hint={form.category && !form.categoryChosen ? t('sell.category.suggested') : undefined}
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
