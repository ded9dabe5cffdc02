import { type LucideIcon, X } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { IconButton } from '#src/ui/button.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import styles from './offer.module.css';

interface Props {
  icon: LucideIcon;
  title: string;
  /** Floats over the page's corner, so that coming unasked it moves nothing. */
  floating?: boolean;
  /** On a phone it shows its title alone, to cover less of the page. */
  brief?: boolean;
  actions: ReactNode;
  onClose: () => void;
  children: ReactNode;
}

/** Something that the app proposes. It never takes the focus, and can be ignored. */
export function Offer({ icon: Icon, title, floating, brief, actions, onClose, children }: Props) {
  const t = useText();
  const titleId = useId();
  return (
    <aside
      aria-labelledby={titleId}
      data-brief={brief}
      className={floating ? styles.floating : styles.strip}
    >
      <div className={styles.offer}>
        <Icon size={22} aria-hidden className={styles.icon} />
        <div role="status" className={styles.words}>
          <strong id={titleId}>{title}</strong>
          <p className={brief ? styles.wideOnly : undefined}>{children}</p>
        </div>
        <div className={styles.actions}>{actions}</div>
        <IconButton icon={X} label={t('device.later')} onClick={onClose} className={styles.close} />
      </div>
    </aside>
  );
}
