import { ArrowLeft, Ellipsis } from 'lucide-react';
import { useState } from 'react';
import { categoriesBelow, categoryPath } from '#domain/market/categories.ts';
import type { Category } from '#domain/market/market.ts';
import { PictureChoice, PictureChoices } from '#src/features/forms/picture-choices.tsx';
import { Button } from '#src/ui/button.tsx';
import { CategoryIcon } from '#src/ui/category-icon.tsx';
import { Dialog } from '#src/ui/dialog.tsx';
import { oneTap } from '#src/ui/one-tap.ts';
import { useLocale } from '#src/ui/texts/use-locale.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { useMarket } from '#src/ui/use-market.ts';

interface Props {
  value: string;
  onChoose(id: string): void;
  onClose(): void;
}

/** The top-level categories as pictures, then those below the one that was tapped. */
export function CategoryPicker({ value, onChoose, onClose }: Props) {
  const t = useText();
  const { language } = useLocale();
  const market = useMarket();
  const [top, setTop] = useState<Category>();
  const chosen = categoryPath(market, value);
  const shown = top ? [...categoriesBelow(market, top.id), top] : categoriesBelow(market, null);

  function tap(category: Category) {
    if (!top && categoriesBelow(market, category.id).length > 0) setTop(category);
    else onChoose(category.id);
  }

  return (
    <Dialog
      open
      title={top?.names[language] ?? t('sell.category')}
      onClose={onClose}
      actions={
        top && (
          <Button icon={ArrowLeft} onClick={() => setTop(undefined)}>
            {t('ui.back')}
          </Button>
        )
      }
    >
      <PictureChoices {...oneTap}>
        {shown.map((category, index) => (
          <PictureChoice
            key={`${top?.id} ${category.id}`}
            value={category.id}
            // The button that had the focus has just left.
            autoFocus={index === 0}
            picture={
              category === top ? <Ellipsis aria-hidden /> : <CategoryIcon name={category.icon} />
            }
            selected={category === chosen.at(top ? -1 : 0)}
            onClick={() => tap(category)}
          >
            {category === top
              ? t('sell.category.general', { name: top.names[language] })
              : category.names[language]}
          </PictureChoice>
        ))}
      </PictureChoices>
    </Dialog>
  );
}
