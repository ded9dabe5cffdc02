import { Icon, type LucideProps } from 'lucide-react';

/** One of CATEGORY_ICONS, drawn like any other icon. */
export function CategoryIcon({ name, ...props }: LucideProps & { name: string }) {
  return (
    <Icon iconNode={[]} aria-hidden {...props}>
      <use href={`/category-icons.svg#${name}`} />
    </Icon>
  );
}
