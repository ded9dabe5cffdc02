import { navigate } from 'wouter/use-browser-location';
import { OTHER_CATEGORY } from '#domain/market/categories.ts';
import { DEFAULT_ICON } from '#domain/market/category-icons.ts';
import type { Category, Market } from '#domain/market/market.ts';
import { NO_TEXTS } from '#domain/market/site.ts';
import { Select } from '#src/ui/select.tsx';
import { useLocale } from '#src/ui/texts/use-locale.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { useMarket } from '#src/ui/use-market.ts';
import { useMarketEditor } from '../editing/change-market.ts';
import { EditorForm } from '../editing/editor-form.tsx';
import { NamesFields } from '../editing/names-fields.tsx';
import { WordsField } from '../editing/words-field.tsx';
import styles from '../site-admin.module.css';
import { type AttributeDraft, attributeBody, draftOf } from './attribute-draft.ts';
import { AttributeList } from './attribute-list.tsx';
import { childrenOf, positionOf } from './category-tree.ts';
import { IconChoice } from './icon-choice.tsx';

interface Form extends Pick<Category, 'names' | 'parentId' | 'icon' | 'searchWords'> {
  position?: number;
  attributes: AttributeDraft[];
}

function formIn(market: Market, id: string | undefined): Form | undefined {
  const category = market.categories.find((each) => each.id === id);
  if (!category) return undefined;
  const { names, parentId, icon, searchWords } = category;
  const position = positionOf(market, category);
  return {
    names,
    parentId,
    position,
    icon,
    searchWords,
    attributes: category.attributes.map(draftOf),
  };
}

interface Props {
  /** Undefined for a new one. */
  category: Category | undefined;
  parent: Category | undefined;
  back: string;
}

export function CategoryForm({ category, parent, back }: Props) {
  const t = useText();
  const { language } = useLocale();
  const market = useMarket();
  const parentId = parent?.id ?? null;
  const editor = useMarketEditor<Form>({
    name: category ? `category ${category.id}` : `new category ${parentId}`,
    addPath: '/admin/categories',
    path: category && `/admin/categories/${category.id}`,
    valueIn: (each) => formIn(each, category?.id),
    blank: {
      names: NO_TEXTS,
      parentId,
      icon: parent?.icon ?? DEFAULT_ICON,
      searchWords: [],
      attributes: [],
    },
    bodyOf: (changes) => ({
      ...changes,
      position: 'parentId' in changes ? undefined : changes.position,
      attributes: changes.attributes?.map(attributeBody),
    }),
    onSaved: () => navigate(back),
  });
  const { value, set } = editor;
  // There are two levels, so a category with others below it stays at the top.
  const canMove =
    !category || (category.id !== OTHER_CATEGORY && childrenOf(market, category.id).length === 0);
  const parents = childrenOf(market, null).filter(
    ({ id }) => id !== category?.id && id !== OTHER_CATEGORY,
  );
  const siblings = childrenOf(market, parentId).filter((each) => each !== category);

  return (
    <EditorForm editor={editor}>
      <NamesFields
        label={t('site.name')}
        hint={t('site.oneLanguage')}
        required
        value={value.names}
        onChange={(names) => set({ names })}
      />
      <div className={styles.columns}>
        {canMove && (
          <Select
            label={t('site.category.parent')}
            value={value.parentId ?? ''}
            onChange={({ target }) => set({ parentId: target.value || null })}
          >
            <option value="">{t('site.category.top')}</option>
            {parents.map(({ id, names }) => (
              <option key={id} value={id}>
                {names[language]}
              </option>
            ))}
          </Select>
        )}
        {category && value.parentId === parentId && (
          <Select
            label={t('site.position')}
            value={value.position}
            onChange={({ target }) => set({ position: Number(target.value) })}
          >
            <option value={0}>{t('site.position.first')}</option>
            {siblings.map(({ id, names }, index) => (
              <option key={id} value={index + 1}>
                {t('site.position.after', { name: names[language] })}
              </option>
            ))}
          </Select>
        )}
      </div>
      <IconChoice value={value.icon} onChange={(icon) => set({ icon })} />
      <WordsField
        label={t('site.category.words')}
        hint={t('site.category.words.hint')}
        error={editor.errorOf('searchWords')}
        value={value.searchWords}
        onChange={(searchWords) => set({ searchWords })}
      />
      <AttributeList value={value.attributes} onChange={(attributes) => set({ attributes })} />
    </EditorForm>
  );
}
