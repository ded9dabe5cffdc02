import { BadgeCheck, Check, EyeOff, Undo2, X } from 'lucide-react';
import { useState } from 'react';
import type { Listing } from '#domain/listings/listing.ts';
import { Button } from '#src/ui/button.tsx';
import { Row } from '#src/ui/stack.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { ReasonDialog } from './reason-dialog.tsx';
import type { staffCall } from './staff-call.ts';

/** What a moderator can do to an ad in its present state. */
export function AdDecisions({ listing, act }: { listing: Listing; act: typeof staffCall }) {
  const t = useText();
  const [stopping, setStopping] = useState(false);
  const { id, status, verified, takenDown } = listing;
  const move = (status: string, reason?: string) =>
    act({ method: 'POST', path: `/listings/${id}/status`, body: { status, reason } });
  const verify = () =>
    act({ method: 'PATCH', path: `/listings/${id}`, body: { verified: !verified } });
  const waits = status === 'pending';
  const stop = t(waits ? 'admin.queue.reject' : 'admin.ads.takeDown');

  return (
    <Row>
      {takenDown && (
        <Button size="small" icon={Undo2} onClick={() => move('approved')}>
          {t('admin.ads.putBack')}
        </Button>
      )}
      {waits && (
        <Button size="small" variant="primary" icon={Check} onClick={() => move('approved')}>
          {t('admin.queue.approve')}
        </Button>
      )}
      {status === 'approved' && (
        <Button size="small" icon={BadgeCheck} onClick={verify}>
          {t(verified ? 'admin.ads.unverify' : 'admin.ads.verify')}
        </Button>
      )}
      {(waits || status === 'approved') && (
        <Button size="small" icon={waits ? X : EyeOff} onClick={() => setStopping(true)}>
          {stop}
        </Button>
      )}
      {stopping && (
        <ReasonDialog
          action={stop}
          about={listing.title}
          onReason={(reason) => move(waits ? 'rejected' : 'deactivated', reason)}
          onClose={() => setStopping(false)}
        />
      )}
    </Row>
  );
}
