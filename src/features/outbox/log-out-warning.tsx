import { logOut, logOutWarning } from '#src/data/log-out.ts';
import { ConfirmDialog } from '#src/ui/confirm-dialog.tsx';
import { useText } from '#src/ui/texts/use-text.ts';

export function LogOutWarning({ count }: { count: number }) {
  const t = useText();
  return (
    <ConfirmDialog
      open
      danger
      title={t('outbox.logOut.title')}
      confirmLabel={t('outbox.logOut.confirm')}
      onConfirm={() => logOut({ confirmed: true })}
      onClose={() => logOutWarning.set(0)}
    >
      <p>{t('outbox.logOut.text', { count })}</p>
    </ConfirmDialog>
  );
}
