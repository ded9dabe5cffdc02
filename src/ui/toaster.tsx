import { CircleAlert, CircleCheck, Info, X } from 'lucide-react';
import { useEffect, useRef, useSyncExternalStore } from 'react';
import { IconButton } from './button.tsx';
import { useText } from './texts/use-text.ts';
import { dismissToast, pauseToast, resumeToast, toasts } from './toast.ts';
import styles from './toaster.module.css';

const ICONS = { success: CircleCheck, error: CircleAlert, info: Info };

export function Toaster() {
  const t = useText();
  const shown = useSyncExternalStore(toasts.subscribe, toasts.get, toasts.get);
  const region = useRef<HTMLDivElement>(null);

  // Whatever entered the top layer last is on top, so a toast enters it again over a dialog.
  useEffect(() => {
    if (shown.length > 0 && document.querySelector('dialog[open]')) {
      region.current?.togglePopover?.(false);
    }
    region.current?.togglePopover?.(true);
  }, [shown]);

  return (
    <div ref={region} popover="manual" className={styles.toaster} aria-live="polite">
      {shown.map(({ key, tone, text }) => {
        const Icon = ICONS[tone];
        return (
          <div
            key={key}
            role={tone === 'error' ? 'alert' : 'status'}
            className={styles.toast}
            data-tone={tone}
            onPointerEnter={() => pauseToast(key)}
            onPointerLeave={() => resumeToast(key)}
            onFocusCapture={() => pauseToast(key)}
            onBlurCapture={() => resumeToast(key)}
          >
            <Icon className={styles.icon} aria-hidden />
            <div className={styles.words}>
              {tone !== 'info' && <strong>{t(`ui.toast.${tone}`)}</strong>}
              <p>{typeof text === 'string' ? text : t(text.id, text.values)}</p>
            </div>
            <IconButton icon={X} label={t('ui.dismiss')} onClick={() => dismissToast(key)} />
          </div>
        );
      })}
    </div>
  );
}
