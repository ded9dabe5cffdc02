import { SlidersHorizontal } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { CountBadge } from '#src/ui/badge.tsx';
import { Button, ButtonLink } from '#src/ui/button.tsx';
import { Dialog } from '#src/ui/dialog.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { useHydrated } from '#src/ui/use-hydrated.ts';
import styles from './browse-page.module.css';

export const FILTERS_ID = 'filters';

interface Props {
  activeCount: number;
  /** The search without its filters. */
  clearedPath: string;
  /** '128 ads', once that is known. */
  total: string | undefined;
  children: ReactNode;
}

/** The filters on a small screen. Without JavaScript its button shows the column instead. */
export function FilterSheet({ activeCount, clearedPath, total, children }: Props) {
  const t = useText();
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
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
              {total ? t('browse.show', { total }) : t('ui.close')}
            </Button>
          </>
        }
      >
        {children}
      </Dialog>
    </>
  );
}
