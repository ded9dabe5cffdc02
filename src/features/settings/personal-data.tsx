import { Download, Trash2 } from 'lucide-react';
import { accountDeletionSchema } from '#domain/users/account-input.ts';
import type { User } from '#domain/users/user.ts';
import { logOut } from '#src/data/log-out.ts';
import { request, saveDownload } from '#src/data/request.ts';
import { Form } from '#src/features/forms/form.tsx';
import { TaskButton } from '#src/features/forms/task-button.tsx';
import { useForm } from '#src/features/forms/use-form.ts';
import { Notice } from '#src/ui/notice.tsx';
import { useSite } from '#src/ui/site.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { toast } from '#src/ui/toast.ts';
import { DialogButton } from './dialog-button.tsx';
import { OwnerProof } from './owner-proof.tsx';
import { SettingRow, SettingRows } from './setting-row.tsx';
import styles from './settings.module.css';

export function PersonalData({ user }: { user: User }) {
  const t = useText();
  return (
    <SettingRows>
      <SettingRow
        picture={<Download size={20} />}
        title={t('settings.export.title')}
        action={
          <TaskButton task={() => saveDownload('/users/export')}>
            {t('settings.export.action')}
          </TaskButton>
        }
      >
        {t('settings.export.text')}
      </SettingRow>
      <SettingRow
        picture={<Trash2 size={20} />}
        title={t('settings.delete.title')}
        action={
          <DialogButton
            label={t('settings.delete.action')}
            title={t('settings.delete.title')}
            className={styles.dangerous}
          >
            {() => <DeletionForm user={user} />}
          </DialogButton>
        }
      >
        {t('settings.delete.final')}
      </SettingRow>
    </SettingRows>
  );
}

function DeletionForm({ user }: { user: User }) {
  const t = useText();
  const { hasPromotion } = useSite();
  const form = useForm(accountDeletionSchema, async (body) => {
    await request({ method: 'DELETE', path: '/users/profile', body });
    await logOut({ confirmed: true });
    toast.success(t('settings.delete.done'));
  });
  return (
    <Form form={form} submitLabel={t('settings.delete.confirm')} variant="danger">
      <Notice tone="warning" title={t('settings.delete.final')}>
        {t('settings.delete.text')} {hasPromotion && t('settings.delete.credit')}
      </Notice>
      <OwnerProof user={user} password={form.field('password')} code={form.field('code')} />
    </Form>
  );
}
