import { BadgeCheck, Check, EyeOff, Undo2, X } from 'lucide-react';
import { useState } from 'react';
import type { Listing } from '#domain/listings/listing.ts';
import { Button } from '#src/ui/button.tsx';
import { Row } from '#src/ui/stack.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { queueCall } from './queue-call.ts';
import { ReasonDialog } from './reason-dialog.tsx';
import type { staffCall } from './staff-call.ts';

interface Props {
  listing: Listing;
  /** It is in the queue, as a sold ad is while an edit of it waits. */
  waits?: boolean;
  act: typeof staffCall;
}

/** What a moderator can do to an ad. Each call names the version that is on screen. */
export function AdDecisions({ listing, waits = listing.status === 'pending', act }: Props) {
  const t = useText();
  const { id, version, status, verified, takenDown } = listing;
  // A dialog that was opened on an earlier version closes, so that the changes can be read.
  const [stoppingVersion, setStoppingVersion] = useState<number>();
  const move = (status: string, reason?: string) =>
    act({ method: 'POST', path: `/listings/${id}/status`, body: { status, reason, version } });
  const verify = () =>
    act({ method: 'PATCH', path: `/listings/${id}`, body: { verified: !verified, version } });
  const stopFor = (reason: string) =>
    waits ? act(queueCall([listing], 'rejected', reason)) : move('deactivated', reason);
  const stop = t(waits ? 'admin.queue.reject' : 'admin.ads.takeDown');

  return (
    <Row>
      {takenDown && (
        <Button size="small" icon={Undo2} onClick={() => move('approved')}>
          {t('admin.ads.putBack')}
        </Button>
      )}
      {waits && (
        <Button
          size="small"
          variant="primary"
          icon={Check}
          onClick={() => act(queueCall([listing], 'approved'))}
        >
          {t('admin.queue.approve')}
        </Button>
      )}
      {status === 'approved' && (
        <Button size="small" icon={BadgeCheck} onClick={verify}>
          {t(verified ? 'admin.ads.unverify' : 'admin.ads.verify')}
        </Button>
      )}
      {(waits || status === 'approved') && (
        <Button size="small" icon={waits ? X : EyeOff} onClick={() => setStoppingVersion(version)}>
          {stop}
        </Button>
      )}
      {stoppingVersion === version && (
        <ReasonDialog
          action={stop}
          about={listing.title}
          onReason={stopFor}
          onClose={() => setStoppingVersion(undefined)}
        />
      )}
    </Row>
  );
}
