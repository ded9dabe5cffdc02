import { useState } from 'react';
import { ConfirmDialog } from '#src/ui/confirm-dialog.tsx';
import { Dialog } from '#src/ui/dialog.tsx';
import { Stack } from '#src/ui/stack.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { toast } from '#src/ui/toast.ts';
import { useMarket } from '#src/ui/use-market.ts';
import styles from '../site-admin.module.css';
import { changeMarket } from './change-market.ts';
import { SearchedList } from './entry-list.tsx';
import { useAction } from './use-action.ts';

export interface Target {
  id: string;
  label: string;
}

interface PickProps {
  title: string;
  find(typed: string): Target[];
  onPick(target: Target): void;
  onClose(): void;
}

export function PickDialog({ title, find, onPick, onClose }: PickProps) {
  const t = useText();
  return (
    <Dialog open title={title} onClose={onClose}>
      <Stack>
        <SearchedList label={t('site.search')} find={find}>
          {(target) => (
            <li key={target.id} className={styles.entry}>
              <button type="button" className={styles.label} onClick={() => onPick(target)}>
                <bdi>{target.label}</bdi>
              </button>
            </li>
          )}
        </SearchedList>
      </Stack>
    </Dialog>
  );
}

interface MergeProps extends Pick<PickProps, 'find' | 'onClose'> {
  name: string;
  /** The address of what is merged away. */
  path: string;
}

export function MergeDialog({ name, path, find, onClose }: MergeProps) {
  const t = useText();
  const { version } = useMarket();
  const { busy, run } = useAction();
  // A merge cannot be undone, so it is refused if the market has changed since the choice.
  const [choice, setChoice] = useState<Target & { version: string }>();
  const title = t('site.merge.title', { name });
  if (!choice) {
    return (
      <PickDialog
        {...{ title, find, onClose }}
        onPick={(target) => setChoice({ ...target, version })}
      />
    );
  }

  const merge = () =>
    run(async () => {
      await changeMarket(choice.version, 'POST', `${path}/merge`, { into: choice.id }).finally(
        onClose,
      );
      toast.success(t('site.saved'));
    });
  return (
    <ConfirmDialog
      open
      danger
      confirmLabel={t('site.merge.confirm')}
      onConfirm={merge}
      {...{ title, busy, onClose }}
    >
      {t('site.merge.text', { name, into: choice.label })}
    </ConfirmDialog>
  );
}
