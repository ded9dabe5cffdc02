import { useSyncExternalStore } from 'react';
import { Notice } from '#src/ui/notice.tsx';
import { Row, Stack } from '#src/ui/stack.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { useBrowserLimits } from './browser-limits.ts';
import { InstallButton, useCanInstall } from './install-button.tsx';
import { offlineReadiness } from './service-worker-link.ts';

const TONES = { preparing: 'neutral', ready: 'success', unavailable: 'warning' } as const;

/** Says what this browser can do without a network, and offers to install the app. */
export function InstallSetting() {
  const t = useText();
  const readiness = useSyncExternalStore(offlineReadiness.subscribe, offlineReadiness.get);
  const canInstall = useCanInstall();
  const limits = useBrowserLimits();
  return (
    <Stack>
      <Notice tone={TONES[readiness]}>
        <p>{t(`device.offline.${readiness}`)}</p>
        {limits.map((limit) => (
          <p key={limit}>{t(`device.limit.${limit}`)}</p>
        ))}
      </Notice>
      {canInstall && (
        <Row>
          <InstallButton />
        </Row>
      )}
    </Stack>
  );
}
