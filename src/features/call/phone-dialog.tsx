import { Phone } from 'lucide-react';
import { ButtonLink } from '#src/ui/button.tsx';
import { Dialog } from '#src/ui/dialog.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { WhatsAppIcon } from '#src/ui/whatsapp-icon.ts';
import styles from './phone-dialog.module.css';
import type { PhoneWay } from './phone-links.ts';

interface Props {
  formatted: string;
  way: PhoneWay;
  href: string;
  onClose(): void;
}

/** For a computer that cannot dial, and a browser that opens another app only straight from a tap. */
export function PhoneDialog({ formatted, way, href, onClose }: Props) {
  const t = useText();
  const look =
    way === 'call' ? { icon: Phone } : { icon: WhatsAppIcon, target: '_blank', rel: 'noreferrer' };
  return (
    <Dialog
      open
      title={t('listing.phone.title')}
      onClose={onClose}
      actions={
        <ButtonLink href={href} variant="primary" {...look}>
          {t(`listing.phone.${way}`)}
        </ButtonLink>
      }
    >
      <p dir="ltr" className={styles.number}>
        {formatted}
      </p>
      <p className={styles.advice}>{t('listing.safety.pay')}</p>
    </Dialog>
  );
}
