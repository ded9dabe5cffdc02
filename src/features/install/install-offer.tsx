import { Smartphone } from 'lucide-react';
import { useState } from 'react';
import { Button } from '#src/ui/button.tsx';
import { useSiteName } from '#src/ui/site.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { deviceChoice } from './device-choice.ts';
import { InstallButton, useCanInstall } from './install-button.tsx';
import { Offer } from './offer.tsx';

const neverAgain = deviceChoice('install-never');
const notNow = deviceChoice('install-later', 'session');

export function InstallOffer() {
  const t = useText();
  const site = useSiteName();
  const canInstall = useCanInstall();
  const [declined, setDeclined] = useState(() => neverAgain.get() || notNow.get());
  if (declined || !canInstall) return null;

  const decline = (choice: typeof notNow) => () => {
    choice.set(true);
    setDeclined(true);
  };
  return (
    <Offer
      floating
      brief
      icon={Smartphone}
      title={t('device.install.title', { site })}
      onClose={decline(notNow)}
      actions={
        <>
          <InstallButton variant="primary" size="small" />
          <Button variant="ghost" size="small" onClick={decline(neverAgain)}>
            {t('device.install.never')}
          </Button>
        </>
      }
    >
      {t('device.install.text')}
    </Offer>
  );
}
