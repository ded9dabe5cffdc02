import { perform } from '#src/data/perform.ts';
import { ConfirmDialog } from '#src/ui/confirm-dialog.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import type { Chat } from '../thread/chat.ts';
import { nameOf } from '../wording.ts';

export function maySell({ role, listing, peer }: Chat): boolean {
  return role === 'seller' && listing.status === 'approved' && !peer.deleted;
}

export function MarkSoldDialog({ chat, onClose }: { chat: Chat; onClose: () => void }) {
  const t = useText();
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
      onConfirm={sell}
      onClose={onClose}
    >
      <p>{t('messages.sell.text')}</p>
    </ConfirmDialog>
  );
}
