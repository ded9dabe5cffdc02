import { perform } from '#src/data/perform.ts';
import { ConfirmDialog } from '#src/ui/confirm-dialog.tsx';
import { Notice } from '#src/ui/notice.tsx';
import { Stack } from '#src/ui/stack.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import type { Chat } from '../thread/chat.ts';
import { nameOf } from '../wording.ts';

export function maySell({ role, listing, peer }: Chat): boolean {
  const isForSale = listing.status === 'approved' || listing.status === 'deactivated';
  return role === 'seller' && isForSale && !peer.deleted;
}

export function MarkSoldDialog({ chat, onClose }: { chat: Chat; onClose: () => void }) {
  const t = useText();
  const isReservedForAnother = chat.listing.reserved && chat.offer?.status !== 'accepted';
  function sell() {
    onClose();
    void perform({
      type: 'setListingStatus',
      payload: { id: chat.listingId, status: 'sold', buyerId: chat.peer.id },
    });
  }
  return (
    <ConfirmDialog
      open
      title={t('messages.sell.title', { name: nameOf(chat.peer, t) })}
      confirmLabel={t('messages.step.sell')}
      danger={isReservedForAnother}
      onConfirm={sell}
      onClose={onClose}
    >
      <Stack>
        {isReservedForAnother && <Notice tone="warning">{t('messages.sell.reserved')}</Notice>}
        <p>{t('messages.sell.text')}</p>
      </Stack>
    </ConfirmDialog>
  );
}
