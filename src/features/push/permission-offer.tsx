import { BellRing } from 'lucide-react';
import { useEffect, useState } from 'react';
import { onSyncEvent } from '#src/data/events.ts';
import { useConnection } from '#src/data/use-connection.ts';
import { deviceChoice } from '#src/features/install/device-choice.ts';
import { InstallButton } from '#src/features/install/install-button.tsx';
import { Offer } from '#src/features/install/offer.tsx';
import { Button } from '#src/ui/button.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { toast } from '#src/ui/toast.ts';
import { mayAskPermission, pushState, switchPush } from './push-state.ts';

const needsHomeScreen = () => pushState.get() === 'needsHomeScreen';
const declined = (userId: string) => deviceChoice(`push-declined:${userId}`);

/** Comes after a message or an ad, when there is an answer to wait for, and never on load. */
export function PermissionOffer({ userId }: { userId: string }) {
  const t = useText();
  const { online } = useConnection();
  const [after, setAfter] = useState<'sendMessage' | 'createListing'>();

  useEffect(
    () =>
      onSyncEvent('performed', ({ type }) => {
        if ((type !== 'sendMessage' && type !== 'createListing') || declined(userId).get()) return;
        if (mayAskPermission(userId) || needsHomeScreen()) setAfter(type);
      }),
    [userId],
  );
  // Subscribing needs the network, and the status line needs the room.
  if (!after || !online) return null;

  function decline() {
    declined(userId).set(true);
    setAfter(undefined);
  }

  async function accept() {
    setAfter(undefined);
    await switchPush(userId, true).catch(console.warn);
    toast.info(t(`device.push.state.${pushState.get()}`));
  }

  return (
    <Offer
      brief={!needsHomeScreen()}
      icon={BellRing}
      title={t(`device.ask.${after}`)}
      onClose={decline}
      actions={
        needsHomeScreen() ? (
          <InstallButton variant="primary" size="small" />
        ) : (
          <Button variant="primary" size="small" onClick={accept}>
            {t('device.push.turnOn')}
          </Button>
        )
      }
    >
      {needsHomeScreen() ? t('device.push.state.needsHomeScreen') : t('device.push.promise')}
    </Offer>
  );
}
