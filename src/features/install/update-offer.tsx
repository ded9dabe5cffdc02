import { RefreshCw } from 'lucide-react';
import { Button } from '#src/ui/button.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { Offer } from './offer.tsx';
import { applyUpdate, updateWaits } from './service-worker-link.ts';

export function UpdateOffer() {
  const t = useText();
  return (
    <Offer
      floating
      icon={RefreshCw}
      title={t('device.update.title')}
      onClose={() => updateWaits.set(false)}
      actions={
        <Button variant="primary" size="small" onClick={applyUpdate}>
          {t('device.update.now')}
        </Button>
      }
    >
      {t('device.update.text')}
    </Offer>
  );
}
