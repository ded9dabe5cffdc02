import { MessagesSquare } from 'lucide-react';
import type { Message } from '#domain/messages/message.ts';
import { wordDetail } from '#domain/messages/word-detail.ts';
import type { Report } from '#domain/trust/moderation.ts';
import { sync } from '#src/data/sync.ts';
import { VoicePlayer } from '#src/features/voice/voice-player.tsx';
import { Badge } from '#src/ui/badge.tsx';
import { Dialog } from '#src/ui/dialog.tsx';
import { Photo } from '#src/ui/photo.tsx';
import { Stack } from '#src/ui/stack.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { TimeAgo } from '#src/ui/time-ago.tsx';
import { UserText } from '#src/ui/user-text.tsx';
import styles from './admin.module.css';
import { AdminListView } from './admin-list-view.tsx';
import { Person } from './person.tsx';
import { useAdminList } from './use-admin-list.ts';

export function ReportedThread({ report, onClose }: { report: Report; onClose(): void }) {
  const t = useText();
  const list = useAdminList<Message>(`/admin/reports/${report.id}/thread`);
  const items = list.items?.slice().sort((a, b) => b.seq - a.seq);
  const loadVoice = async (id: string) =>
    (await sync.download(`/admin/reports/${report.id}/voice/${id}`)).arrayBuffer();
  return (
    <Dialog open title={t('admin.reports.thread')} onClose={onClose}>
      <Stack>
        <p>{t('admin.reports.threadNote')}</p>
        <AdminListView
          list={{ ...list, items }}
          icon={MessagesSquare}
          empty={t('admin.reports.empty')}
        >
          {({ id, senderId, content, detail, attachment, createdAt }) => (
            <div className={styles.words}>
              <p className={styles.facts}>
                <Person user={senderId === report.accused.id ? report.accused : report.reporter} />
                <TimeAgo date={createdAt} />
                {id === report.subjectId && (
                  <Badge tone="danger">{t('admin.reports.thisOne')}</Badge>
                )}
              </p>
              {detail?.kind === 'photo' && (
                <Photo
                  photo={detail.photo}
                  alt={wordDetail(detail, t)}
                  sizes="400px"
                  fit="contain"
                />
              )}
              {attachment?.kind === 'voice' && (
                <VoicePlayer {...attachment} load={() => loadVoice(attachment.voiceId)} withSpeed />
              )}
              <p className={styles.text} dir="auto">
                <UserText text={content} />
              </p>
              {attachment?.kind === 'place' &&
                attachment.address &&
                !content.includes(attachment.address) && (
                  <p className={styles.text} dir="auto">
                    <UserText text={attachment.address} />
                  </p>
                )}
            </div>
          )}
        </AdminListView>
      </Stack>
    </Dialog>
  );
}
