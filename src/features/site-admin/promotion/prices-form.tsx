import { PROMOTION_KINDS, type PriceList, type PromotionKind } from '#domain/credit/promotion.ts';
import type { Versioned } from '#domain/market/site-input.ts';
import { parsePrice } from '#domain/prices/parse-price.ts';
import { SyncError } from '#domain/sync/sync-error.ts';
import { PriceField } from '#src/features/forms/price-field.tsx';
import { Section } from '#src/ui/card.tsx';
import { Select } from '#src/ui/select.tsx';
import { useLocale } from '#src/ui/texts/use-locale.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { useMarket } from '#src/ui/use-market.ts';
import { EditorForm } from '../editing/editor-form.tsx';
import { savePart } from '../editing/save-part.ts';
import { useEditor } from '../editing/use-editor.ts';
import styles from './prices-form.module.css';

export const PRICES_PATH = '/admin/credit/prices';
type Stored = Versioned<PriceList>;

/** A field for each price, so that two admins' changes to different ones can be merged. */
const fieldOf = (kind: PromotionKind, category = '') => `${kind} ${category}`;

function formOf({ version, value }: Stored): Versioned<Partial<Record<string, string>>> {
  const typed = Object.entries({ '': value, ...value.categories }).flatMap(([category, prices]) =>
    PROMOTION_KINDS.map((kind) => [fieldOf(kind, category), String(prices[kind] ?? '')]),
  );
  return { version, value: Object.fromEntries(typed) };
}

export function PricesForm({
  stored,
  read,
}: {
  stored: Stored;
  read(): Promise<Stored | undefined>;
}) {
  const t = useText();
  const { language } = useLocale();
  const { categories, currency } = useMarket();

  function amountOf(typed = ''): number | null {
    if (!typed.trim()) return null;
    const parsed = parsePrice(typed, currency);
    if (parsed.kind === 'amount' && parsed.amount > 0) return parsed.amount;
    const message = t('site.promotion.unread', { typed });
    throw new SyncError({ message, code: 'invalid_input', status: 400 });
  }

  const editor = useEditor({
    name: 'promotion-prices',
    stored: formOf(stored),
    read: () => read().then((latest) => latest && formOf(latest)),
    write({ version, value: typed }) {
      const pricesOf = (category?: string) => ({
        bump: amountOf(typed[fieldOf('bump', category)]),
        featured: amountOf(typed[fieldOf('featured', category)]),
      });
      const own = Object.fromEntries(categories.map(({ id }) => [id, pricesOf(id)]));
      return savePart(PRICES_PATH, { version, value: { ...pricesOf(), categories: own } }, read);
    },
  });
  const { value, set, failure } = editor;
  const hasRow = ({ id }: { id: string }) =>
    PROMOTION_KINDS.some((kind) => fieldOf(kind, id) in value);

  const row = (legend: string, category?: string) => (
    <fieldset key={category} className={styles.prices}>
      <legend>{legend}</legend>
      {PROMOTION_KINDS.map((kind) => (
        <PriceField
          key={kind}
          label={t(`site.promotion.${kind}`)}
          emptyHint={t(category ? 'site.promotion.inherited' : 'site.promotion.notOffered')}
          showProblem={failure !== undefined}
          value={value[fieldOf(kind, category)] ?? ''}
          onChange={(typed) => set({ [fieldOf(kind, category)]: typed })}
        />
      ))}
    </fieldset>
  );

  return (
    <Section card title={t('site.promotion.prices')} description={t('site.promotion.lead')}>
      <EditorForm editor={editor}>
        {row(t('site.promotion.defaults'))}
        {categories.filter(hasRow).map(({ id, names }) => row(names[language], id))}
        <Select
          label={t('site.promotion.addCategory')}
          value=""
          onChange={({ target }) => set({ [fieldOf('bump', target.value)]: '' })}
        >
          <option value="" />
          {categories
            .filter((category) => !category.retired && !hasRow(category))
            .map(({ id, parentId, names }) => (
              <option key={id} value={id}>
                {parentId && '– '}
                {names[language]}
              </option>
            ))}
        </Select>
      </EditorForm>
    </Section>
  );
}
