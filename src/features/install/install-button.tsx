import { BellRing, Download, Share, SquarePlus } from 'lucide-react';
import { useState, useSyncExternalStore } from 'react';
import { useDeviceQuery } from '#src/data/use-device-query.ts';
import { Button, type ButtonLook } from '#src/ui/button.tsx';
import { Dialog } from '#src/ui/dialog.tsx';
import { Notice } from '#src/ui/notice.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import styles from './install-button.module.css';
import { installEvent } from './install-event.ts';
import { needsHomeScreen } from './platform.ts';

const IOS_STEPS = [
  ['share', Share],
  ['add', SquarePlus],
  ['open', BellRing],
] as const;

export function useCanInstall(): boolean {
  const event = useSyncExternalStore(installEvent.subscribe, installEvent.get);
  return Boolean(event) || needsHomeScreen();
}

/** An app on the home screen has storage of its own, and starts empty. */
function UnsentFirst() {
  const t = useText();
  const { entries = 0, drafts = 0 } = useDeviceQuery('unsentWork') ?? {};
  if (entries + drafts === 0) return null;
  return (
    <Notice tone="warning" className={styles.unsent}>
      {t('device.ios.unsent')}
    </Notice>
  );
}

/** Opens the browser's own prompt, or on iOS the steps to take by hand. */
export function InstallButton(look: ButtonLook) {
  const t = useText();
  const [showsSteps, setShowsSteps] = useState(false);

  function install() {
    const event = installEvent.get();
    if (!event) return setShowsSteps(true);
    installEvent.set(undefined);
    event.prompt().catch(console.warn);
  }

  return (
    <>
      <Button icon={Download} onClick={install} {...look}>
        {t('device.install.now')}
      </Button>
      <Dialog open={showsSteps} onClose={() => setShowsSteps(false)} title={t('device.ios.title')}>
        <UnsentFirst />
        <ol className={styles.steps}>
          {IOS_STEPS.map(([step, Icon]) => (
            <li key={step}>
              <Icon size={24} aria-hidden />
              {t(`device.ios.${step}`)}
            </li>
          ))}
        </ol>
      </Dialog>
    </>
  );
}
