import { Archive, ArchiveRestore, ArrowDown, ArrowUp, Merge } from 'lucide-react';
import { useState } from 'react';
import {
  categoryPath,
  findCategory,
  OTHER_CATEGORY,
  offeredCategories,
} from '#domain/market/categories.ts';
import type { Category } from '#domain/market/market.ts';
import { CategoryIcon } from '#src/ui/category-icon.tsx';
import { Menu, MenuItem } from '#src/ui/menu.tsx';
import { useLocale } from '#src/ui/texts/use-locale.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { useMarket } from '#src/ui/use-market.ts';
import { changeMarket } from '../editing/change-market.ts';
import { EntryRow, matching } from '../editing/entry-list.tsx';
import { MergeDialog } from '../editing/merge-dialog.tsx';
import { useAction } from '../editing/use-action.ts';
import { adsOf, type Usage } from '../editing/whole-market.tsx';
import { tabPath } from '../tab-path.ts';
import { childrenOf, positionOf } from './category-tree.ts';

export function CategoryRow({ category, usage }: { category: Category; usage: Usage | undefined }) {
  const t = useText();
  const { language } = useLocale();
  const market = useMarket();
  const { run } = useAction();
  const [isMerging, setMerging] = useState(false);
  const { id, parentId, retired } = category;
  const name = category.names[language];
  const path = `/admin/categories/${id}`;
  const children = childrenOf(market, id);
  const position = positionOf(market, category);

  const change = (body: object) => run(() => changeMarket(market.version, 'PATCH', path, body));
  const mergeTargets = (typed: string) =>
    matching(offeredCategories(market), typed)
      .filter((each) => each.id !== id && each.parentId !== id)
      .map((each) => ({
        id: each.id,
        label: categoryPath(market, each.id)
          .map(({ names }) => names[language])
          .join(' › '),
      }));

  return (
    <EntryRow
      href={tabPath('categories', { id })}
      icon={<CategoryIcon name={category.icon} />}
      name={name}
      facts={[
        retired && t('site.category.retired'),
        findCategory(market, parentId ?? '')?.names[language],
        children.length > 0 && t('site.category.childCount', { count: children.length }),
        usage && t('site.ads', { count: adsOf(usage.categories, [category, ...children]) }),
      ]}
    >
      <Menu label={t('site.actions', { name })}>
        {position > 0 && (
          <MenuItem icon={ArrowUp} onClick={() => change({ position: position - 1 })}>
            {t('site.moveUp')}
          </MenuItem>
        )}
        {position < childrenOf(market, parentId).length - 1 && (
          <MenuItem icon={ArrowDown} onClick={() => change({ position: position + 1 })}>
            {t('site.moveDown')}
          </MenuItem>
        )}
        {id !== OTHER_CATEGORY && (
          <>
            <MenuItem
              icon={retired ? ArchiveRestore : Archive}
              onClick={() => change({ retired: !retired })}
            >
              {t(retired ? 'site.category.restore' : 'site.category.retire')}
            </MenuItem>
            <MenuItem icon={Merge} danger onClick={() => setMerging(true)}>
              {t('site.merge')}
            </MenuItem>
          </>
        )}
      </Menu>
      {isMerging && (
        <MergeDialog
          name={name}
          path={path}
          find={mergeTargets}
          onClose={() => setMerging(false)}
        />
      )}
    </EntryRow>
  );
}
