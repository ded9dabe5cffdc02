import { useState } from 'react';
import { CATEGORY_ICONS } from '#domain/market/category-icons.ts';
import { Button } from '#src/ui/button.tsx';
import { CategoryIcon } from '#src/ui/category-icon.tsx';
import { Chip, ChipRow } from '#src/ui/chip.tsx';
import { Dialog } from '#src/ui/dialog.tsx';
import { Row } from '#src/ui/stack.tsx';
import { useText } from '#src/ui/texts/use-text.ts';

export function IconChoice({ value, onChange }: { value: string; onChange(icon: string): void }) {
  const t = useText();
  const [open, setOpen] = useState(false);
  function choose(icon: string) {
    onChange(icon);
    setOpen(false);
  }
  return (
    <Row>
      <Button onClick={() => setOpen(true)}>
        <CategoryIcon name={value} />
        {t('site.category.icon')}
      </Button>
      <Dialog open={open} title={t('site.category.icon')} onClose={() => setOpen(false)}>
        <ChipRow wrap>
          {CATEGORY_ICONS.map((icon) => (
            <Chip
              key={icon}
              aria-label={icon}
              title={icon}
              selected={icon === value}
              onClick={() => choose(icon)}
            >
              <CategoryIcon name={icon} />
            </Chip>
          ))}
        </ChipRow>
      </Dialog>
    </Row>
  );
}
