import { Plus } from 'lucide-react';
import { useSearchParams } from 'wouter';
import { findCategory, OTHER_CATEGORY } from '#domain/market/categories.ts';
import { ButtonLink } from '#src/ui/button.tsx';
import { Section } from '#src/ui/card.tsx';
import { Row, Stack } from '#src/ui/stack.tsx';
import { useLocale } from '#src/ui/texts/use-locale.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { useMarket } from '#src/ui/use-market.ts';
import { BackLink } from '../editing/back-link.tsx';
import { EntryList, matching, SearchedList } from '../editing/entry-list.tsx';
import { type Usage, WholeMarket } from '../editing/whole-market.tsx';
import { tabPath } from '../tab-path.ts';
import { CategoryForm } from './category-form.tsx';
import { CategoryRow } from './category-row.tsx';
import { childrenOf } from './category-tree.ts';

export function CategoriesTab() {
  return <WholeMarket>{(usage) => <Categories usage={usage} />}</WholeMarket>;
}

/** The address holds `id` for a category's form, or `add` (with a parent's id, or empty) for a new one. */
function Categories({ usage }: { usage: Usage | undefined }) {
  const t = useText();
  const { language } = useLocale();
  const market = useMarket();
  const [params] = useSearchParams();
  const category = findCategory(market, params.get('id') ?? '');
  const parent = findCategory(market, category?.parentId ?? params.get('add') ?? '');

  if (!category && !params.has('add')) {
    return (
      <Stack>
        <Row>
          <ButtonLink href={tabPath('categories', { add: '' })} variant="primary" icon={Plus}>
            {t('site.category.add')}
          </ButtonLink>
        </Row>
        <SearchedList
          label={t('site.category.search')}
          find={(typed) => (typed ? matching(market.categories, typed) : childrenOf(market, null))}
        >
          {(each) => <CategoryRow key={each.id} category={each} usage={usage} />}
        </SearchedList>
      </Stack>
    );
  }

  const back = tabPath('categories', parent && { id: parent.id });
  return (
    <Stack key={category?.id ?? `add ${parent?.id}`}>
      <BackLink href={back} label={parent?.names[language] ?? t('site.category.all')} />
      {category && !parent && category.id !== OTHER_CATEGORY && (
        <Section title={t('site.category.children', { name: category.names[language] })}>
          <EntryList items={childrenOf(market, category.id)}>
            {(each) => <CategoryRow key={each.id} category={each} usage={usage} />}
          </EntryList>
          <Row>
            <ButtonLink href={tabPath('categories', { add: category.id })} icon={Plus}>
              {t('site.category.addChild')}
            </ButtonLink>
          </Row>
        </Section>
      )}
      <Section card title={category?.names[language] ?? t('site.category.add')}>
        <CategoryForm category={category} parent={parent} back={back} />
      </Section>
    </Stack>
  );
}
