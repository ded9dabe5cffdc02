import { SlidersHorizontal } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import type { SearchQuery, SearchResults } from '#domain/listings/search-query.ts';
import { CountBadge } from '#src/ui/badge.tsx';
import { Button, ButtonLink } from '#src/ui/button.tsx';
import { Dialog } from '#src/ui/dialog.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { useHydrated } from '#src/ui/use-hydrated.ts';
import { browsePath } from './browse-address.ts';
import styles from './browse-page.module.css';
import { useTotalText } from './counts.tsx';
import { usePreview } from './typed-search.ts';

export const FILTERS_ID = 'filters';

interface Props {
  activeCount: number;
  /** The search without its filters. */
  clearedPath: string;
  /** What the search on screen finds, once that is known. */
  results: SearchResults | undefined;
  /** A search that is typed in the fields and not yet applied. */
  typed: SearchQuery | undefined;
  children: ReactNode;
}

/** The filters on a small screen. Without JavaScript its button shows the column instead. */
export function FilterSheet({ activeCount, clearedPath, results, typed, children }: Props) {
  const t = useText();
  const [open, setOpen] = useState(false);
  const [, navigate] = useLocation();
  const totalText = useTotalText();
  const preview = usePreview(open ? typed : undefined);
  const found = typed ? preview : results;
  const total = found && totalText(found.total, found.totalCapped);

  function close() {
    // On an iPhone, a tap on a button does not take the focus from the field.
    if (typed) navigate(browsePath(typed));
    setOpen(false);
  }

  const opener = {
    icon: SlidersHorizontal,
    className: styles.opener,
    children: (
      <>
        {t('browse.filters')} <CountBadge count={activeCount} />
      </>
    ),
  };
  return (
    <>
      {useHydrated() ? (
        <Button {...opener} aria-haspopup="dialog" onClick={() => setOpen(true)} />
      ) : (
        <ButtonLink {...opener} href={`#${FILTERS_ID}`} />
      )}
      <Dialog
        open={open}
        onClose={close}
        title={t('browse.filters')}
        className={styles.sheet}
        actions={
          <>
            {activeCount > 0 && <ButtonLink href={clearedPath}>{t('browse.clear')}</ButtonLink>}
            <Button variant="primary" onClick={close}>
              {total ? t('browse.show', { total }) : t('browse.showUncounted')}
            </Button>
          </>
        }
      >
        {children}
      </Dialog>
    </>
  );
}
