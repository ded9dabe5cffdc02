import { MessageCircle, Phone } from 'lucide-react';
import { ButtonLink } from '#src/ui/button.tsx';
import { Dialog } from '#src/ui/dialog.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import styles from './phone-dialog.module.css';

export interface RevealedPhone {
  /** In E.164. */
  phone: string;
  /** As people write it at home. */
  formatted: string;
}

interface Props extends RevealedPhone {
  title: string;
  onClose(): void;
}

export function PhoneDialog({ phone, formatted, title, onClose }: Props) {
  const t = useText();
  const greeting = t('listing.phone.greeting', { title, url: location.origin + location.pathname });
  return (
    <Dialog
      open
      title={t('listing.phone.title')}
      onClose={onClose}
      actions={
        <>
          <ButtonLink
            href={`https://wa.me/${phone.slice(1)}?text=${encodeURIComponent(greeting)}`}
            target="_blank"
            rel="noreferrer"
            icon={MessageCircle}
          >
            {t('listing.phone.whatsApp')}
          </ButtonLink>
          <ButtonLink href={`tel:${phone}`} variant="primary" icon={Phone}>
            {t('listing.phone.call')}
          </ButtonLink>
        </>
      }
    >
      <p dir="ltr" className={styles.number}>
        {formatted}
      </p>
      <p className={styles.advice}>{t('listing.safety.pay')}</p>
    </Dialog>
  );
}
