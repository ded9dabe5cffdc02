import { TimerOff } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { SECOND_MS } from '#domain/timing.ts';
import { useDeviceQuery } from '#src/data/use-device-query.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { useLasting } from '#src/ui/use-lasting.ts';
import { deviceChoice } from './device-choice.ts';
import { InstallButton, useCanInstall } from './install-button.tsx';
import { Offer } from './offer.tsx';

/** An ordinary send is over sooner. */
const STUCK_MS = 5 * SECOND_MS;
const dismissal = deviceChoice('erasure-warned', 'session');

/** For a browser that erases idle storage. While there is no unsent work, it shows `otherwise`. */
export function ErasureWarning({ otherwise }: { otherwise: ReactNode }) {
  const t = useText();
  const canInstall = useCanInstall();
  const [dismissed, setDismissed] = useState(dismissal.get);
  const { entries = 0, drafts = 0 } = useDeviceQuery('unsentWork') ?? {};
  const isStuck = useLasting(entries > 0, STUCK_MS);
  if (!isStuck && drafts === 0) return otherwise;
  if (dismissed) return null;

  function dismiss() {
    dismissal.set(true);
    setDismissed(true);
  }
  return (
    <Offer
      // A floating offer keeps off forms and threads, so it does not interrupt a draft.
      floating={!isStuck}
      icon={TimerOff}
      title={t('device.erasure.title')}
      onClose={dismiss}
      actions={canInstall && <InstallButton size="small" />}
    >
      {t('device.erasure.text')}
    </Offer>
  );
}
