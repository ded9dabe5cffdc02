import { Inbox, Reply } from 'lucide-react';
import { useState } from 'react';
import type { ContactMessage } from '#domain/contact/contact-message.ts';
import { Badge } from '#src/ui/badge.tsx';
import { Button, ButtonLink } from '#src/ui/button.tsx';
import { oneTap } from '#src/ui/one-tap.ts';
import { Row, Stack } from '#src/ui/stack.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { TimeAgo } from '#src/ui/time-ago.tsx';
import { UserText } from '#src/ui/user-text.tsx';
import styles from './admin.module.css';
import { AdminListView } from './admin-list-view.tsx';
import { useAdminList } from './use-admin-list.ts';
import { ViewChoice } from './view-choice.tsx';

export function ContactTab() {
  const t = useText();
  const [status, setStatus] = useState<'open' | 'handled'>('open');
  const list = useAdminList<ContactMessage>(`/admin/contact?status=${status}`);
  return (
    <Stack {...oneTap}>
      <ViewChoice
        labels={{ open: t('admin.open'), handled: t('admin.closed') }}
        value={status}
        onChange={setStatus}
      />
      <AdminListView list={list} icon={Inbox} empty={t('admin.contact.empty')}>
        {({ id, name, email, phone, topic, message, createdAt, handled }) => (
          <>
            <div className={styles.words}>
              <p className={styles.facts}>
                <Badge tone="info">{t(`contact.topics.${topic}`)}</Badge>
                <strong>
                  <bdi>{name}</bdi>
                </strong>
                <bdi dir="ltr">{email || phone}</bdi>
                <TimeAgo date={createdAt} />
              </p>
              <p className={styles.text} dir="auto">
                <UserText text={message} />
              </p>
            </div>
            <Row>
              <ButtonLink
                size="small"
                icon={Reply}
                href={
                  email ? `mailto:${encodeURIComponent(email).replace('%40', '@')}` : `tel:${phone}`
                }
              >
                {t('admin.contact.answer')}
              </ButtonLink>
              <Button
                size="small"
                onClick={() =>
                  list.act({
                    method: 'PATCH',
                    path: `/admin/contact/${id}`,
                    body: { handled: !handled },
                  })
                }
              >
                {t(handled ? 'admin.contact.reopen' : 'admin.contact.done')}
              </Button>
            </Row>
          </>
        )}
      </AdminListView>
    </Stack>
  );
}
