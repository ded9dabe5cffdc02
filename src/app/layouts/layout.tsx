import { memo, type ReactNode } from 'react';
import { StatusLine } from '#src/features/outbox/status-line.tsx';
import { lazyPart } from '#src/ui/lazy-part.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { useHydrated } from '#src/ui/use-hydrated.ts';
import { MAIN_ID } from '../navigation/use-arrival.ts';
import type { AppRoute } from '../routes.ts';
import { Announcement } from './announcement.tsx';
import { BottomBar } from './bottom-bar.tsx';
import { Footer } from './footer.tsx';
import { Header } from './header.tsx';
import styles from './layout.module.css';

const DeviceFeatures = lazyPart(
  () => import('../device-features.tsx').then((module) => module.DeviceFeatures),
  ['device'],
);

// These stay as they are while pages come and go.
const [Top, Foot, Tabs] = [memo(Header), memo(Footer), memo(BottomBar)];
const [Status, Device] = [memo(StatusLine), memo(DeviceFeatures)];

interface Props {
  kind: AppRoute['layout'];
  /** The next page is on its way. */
  loading: boolean;
  children: ReactNode;
}

export function Layout({ kind, loading, children }: Props) {
  const t = useText();
  const hydrated = useHydrated();
  return (
    <div className={styles.layout} data-layout={kind} data-interactive={hydrated || undefined}>
      <a href={`#${MAIN_ID}`} className={styles.skip}>
        {t('headers.skip')}
      </a>
      {loading && <div className={styles.progress} />}
      <Top kind={kind} className={styles.header} />
      <main id={MAIN_ID} tabIndex={-1} className={styles.main}>
        <Announcement />
        <Status />
        <Device />
        {children}
      </main>
      <Foot className={styles.footer} />
      {kind !== 'auth' && <Tabs className={styles.bottomBar} />}
    </div>
  );
}
