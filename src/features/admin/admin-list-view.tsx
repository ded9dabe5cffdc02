import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '#src/ui/button.tsx';
import { EmptyState } from '#src/ui/empty-state.tsx';
import { RetryNotice } from '#src/ui/retry-notice.tsx';
import { Spinner } from '#src/ui/spinner.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import styles from './admin.module.css';
import type { AdminList } from './use-admin-list.ts';

interface Props<Item extends { id: string }> {
  list: AdminList<Item>;
  icon: LucideIcon;
  empty: string;
  children(item: Item): ReactNode;
}

export function AdminListView<Item extends { id: string }>({
  list,
  icon,
  empty,
  children,
}: Props<Item>) {
  const t = useText();
  const { items, error, more, reload, container, noteFocus } = list;
  return (
    <div ref={container} tabIndex={-1} className={styles.listing}>
      {error && <RetryNotice message={error} retry={reload} />}
      {!items && !error && <Spinner />}
      {items?.length === 0 && <EmptyState icon={icon} title={empty} />}
      {items && items.length > 0 && (
        <ul className={styles.rows} onFocus={noteFocus}>
          {items.map((item) => (
            <li key={item.id} tabIndex={-1}>
              {children(item)}
            </li>
          ))}
        </ul>
      )}
      {more && <Button onClick={more}>{t('admin.more')}</Button>}
    </div>
  );
}
