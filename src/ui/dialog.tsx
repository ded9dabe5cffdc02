import { X } from 'lucide-react';
import { type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { IconButton } from './button.tsx';
import { classNames } from './class-names.ts';
import styles from './dialog.module.css';
import { useText } from './texts/use-text.ts';
import { usePullDown } from './use-pull-down.ts';

interface Props {
  open: boolean;
  onClose: () => void;
  title: string;
  /** Buttons that stay in view under the scrolling content. */
  actions?: ReactNode;
  className?: string;
  children?: ReactNode;
}

/** A modal dialog, which is a bottom sheet on a phone. Its content exists only while it is open. */
export function Dialog({ open, ...props }: Props) {
  return open ? <OpenDialog {...props} /> : null;
}

const holdPageStill = () =>
  document.documentElement.toggleAttribute('data-modal', !!document.querySelector('dialog[open]'));

function OpenDialog({ onClose, title, actions, className, children }: Omit<Props, 'open'>) {
  const t = useText();
  const titleId = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  const grip = usePullDown(dialog, onClose);

  // Closing it before it leaves the page is what hands the focus back to its opener.
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    holdPageStill();
    return () => {
      element?.close();
      holdPageStill();
    };
  }, []);

  return (
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      className={classNames(styles.dialog, className)}
      onClose={(event) => event.target === dialog.current && !dialog.current.open && onClose()}
      onPointerDown={(event) => event.target === dialog.current && onClose()}
    >
      <div className={styles.header} {...grip}>
        <h2 id={titleId}>{title}</h2>
        <IconButton icon={X} label={t('ui.close')} onClick={onClose} />
      </div>
      <div className={styles.body}>{children}</div>
      {actions && <div className={styles.actions}>{actions}</div>}
    </dialog>
  );
}
