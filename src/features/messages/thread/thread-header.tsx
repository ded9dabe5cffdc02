import {
  Archive,
  ArchiveRestore,
  ArrowLeft,
  Ban,
  Flag,
  Handshake,
  Star,
  UserRound,
} from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { useLocation } from 'wouter';
import { perform } from '#src/data/perform.ts';
import { ReportDialog } from '#src/features/reports/report-dialog.tsx';
import { Avatar } from '#src/ui/avatar.tsx';
import { IconButton, IconLink } from '#src/ui/button.tsx';
import { ConfirmDialog } from '#src/ui/confirm-dialog.tsx';
import { Menu, MenuDivider, MenuItem, MenuLink } from '#src/ui/menu.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { toast } from '#src/ui/toast.ts';
import { MarkSoldDialog, maySell } from '../deal/mark-sold-dialog.tsx';
import { nameOf } from '../wording.ts';
import type { Chat } from './chat.ts';
import styles from './thread-pane.module.css';

interface Props {
  chat: Chat;
  typing: boolean;
}

export function ThreadHeader({ chat, typing }: Props) {
  const t = useText();
  const [, navigate] = useLocation();
  const [dialog, setDialog] = useState<'block' | 'report' | 'sell'>();
  const close = () => setDialog(undefined);
  const { id: conversationId, peer, important, archived, blocked } = chat;
  const name = nameOf(peer, t);
  // The server refuses marks on a conversation that it does not have yet.
  const isOnServer = chat.lastSeq > 0;

  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);

  async function toggleArchived() {
    const payload = { conversationId, archived: !archived };
    if (!(await perform({ type: 'setArchived', payload })) || archived) return;
    toast.info(t('messages.archivedNote'));
    navigate('/messages');
  }

  function setBlock(on: boolean) {
    close();
    void perform({ type: 'setBlock', payload: { user: peer, on } });
  }

  const options = (
    <>
      {maySell(chat) && (
        <MenuItem icon={Handshake} onClick={() => setDialog('sell')}>
          {t('messages.sell.toBuyer')}
        </MenuItem>
      )}
      {isOnServer && (
        <MenuItem icon={archived ? ArchiveRestore : Archive} onClick={toggleArchived}>
          {archived ? t('messages.unarchive') : t('messages.archive')}
        </MenuItem>
      )}
      {!peer.deleted && (
        <>
          <MenuLink href={`/sellers/${peer.id}`} icon={UserRound}>
            {t('messages.profile')}
          </MenuLink>
          <MenuDivider />
          <MenuItem icon={Ban} onClick={() => (blocked ? setBlock(false) : setDialog('block'))}>
            {blocked ? t('messages.unblock') : t('messages.block.action')}
          </MenuItem>
          <MenuItem icon={Flag} danger onClick={() => setDialog('report')}>
            {t('messages.reportUser')}
          </MenuItem>
        </>
      )}
    </>
  );

  return (
    <div className={styles.header}>
      <IconLink
        href="/messages"
        icon={ArrowLeft}
        label={t('messages.back')}
        className={styles.back}
      />
      <Avatar user={peer} />
      <div className={styles.who}>
        <h2 ref={heading} tabIndex={-1}>
          <bdi>{name}</bdi>
        </h2>
        <p data-typing={typing || undefined}>
          {typing ? t('messages.typing') : t(`messages.peerOf.${chat.role}`)}
        </p>
      </div>
      {isOnServer && (
        <IconButton
          icon={Star}
          label={t('messages.important')}
          aria-pressed={important}
          className={styles.star}
          onClick={() =>
            perform({ type: 'setImportant', payload: { conversationId, important: !important } })
          }
        />
      )}
      <Menu label={t('messages.options')}>{options}</Menu>
      <ConfirmDialog
        open={dialog === 'block'}
        title={t('messages.block.title', { name })}
        confirmLabel={t('messages.block.action')}
        danger
        onConfirm={() => setBlock(true)}
        onClose={close}
      >
        <p>{t('messages.block.text')}</p>
      </ConfirmDialog>
      {dialog === 'report' && <ReportDialog subject="user" subjectId={peer.id} onClose={close} />}
      {dialog === 'sell' && <MarkSoldDialog chat={chat} onClose={close} />}
    </div>
  );
}
