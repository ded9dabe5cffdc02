import { useState } from 'react';
import { versioned } from '#domain/market/site.ts';
import { request } from '#src/data/request.ts';
import { sync } from '#src/data/sync.ts';
import { refreshSite } from '#src/features/install/follow-site.ts';
import { Button } from '#src/ui/button.tsx';
import { Section } from '#src/ui/card.tsx';
import { ConfirmDialog } from '#src/ui/confirm-dialog.tsx';
import { Logo } from '#src/ui/logo.tsx';
import { useSite } from '#src/ui/site.ts';
import { Row } from '#src/ui/stack.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { toast } from '#src/ui/toast.ts';
import { FileButton } from '../editing/file-button.tsx';
import { useAction } from '../editing/use-action.ts';
import { useAdminData } from '../editing/use-admin-data.ts';
import styles from '../site-admin.module.css';

const PATH = '/admin/site/logo';

export function LogoSection() {
  const t = useText();
  const site = useSite();
  const { data, reload } = useAdminData<{ version: string }>(PATH);
  const { busy, run } = useAction();
  const [isRemoving, setRemoving] = useState(false);

  const change = (call: (path: string) => Promise<unknown>) =>
    run(async () => {
      // After a refusal too, so that the admin sees the logo that another has put there.
      await call(`${PATH}?version=${data?.version ?? ''}`).finally(() => {
        setRemoving(false);
        return Promise.all([reload(), refreshSite()]);
      });
      toast.success(t('site.saved'));
    });

  return (
    <Section card title={t('site.logo.title')} description={t('site.logo.lead')}>
      <div className={styles.logos}>
        <img src={versioned('/icons/maskable-192.png', site)} alt={t('site.logo.icon')} />
        <Logo />
      </div>
      <Row>
        <FileButton
          label={t('site.logo.choose')}
          accept="image/png,image/jpeg,image/webp,image/svg+xml"
          busy={busy}
          onChoose={(file) => change((path) => sync.upload(path, file))}
        />
        {site.hasLogo && (
          <Button variant="ghost" onClick={() => setRemoving(true)}>
            {t('site.logo.remove')}
          </Button>
        )}
      </Row>
      <ConfirmDialog
        open={isRemoving}
        danger
        busy={busy}
        title={t('site.logo.remove')}
        confirmLabel={t('site.logo.remove')}
        onConfirm={() => change((path) => request({ method: 'DELETE', path }))}
        onClose={() => setRemoving(false)}
      >
        {t('site.logo.remove.text')}
      </ConfirmDialog>
    </Section>
  );
}
