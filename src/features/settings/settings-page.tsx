import {
  Bell,
  FolderLock,
  HardDrive,
  Languages,
  LogOut,
  MonitorSmartphone,
  ShieldBan,
  UserRound,
} from 'lucide-react';
import { logOut } from '#src/data/log-out.ts';
import { useSession } from '#src/data/session/use-session.ts';
import { useDeviceQuery } from '#src/data/use-device-query.ts';
import { Button } from '#src/ui/button.tsx';
import { Section } from '#src/ui/card.tsx';
import { Page } from '#src/ui/page.tsx';
import { Stack } from '#src/ui/stack.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { AccountSettings } from './account-settings.tsx';
import { AppearanceSettings } from './appearance-settings.tsx';
import { BlockedUsers } from './blocked-users.tsx';
import { DeviceList } from './device-list.tsx';
import { NotificationSettings } from './notification-settings.tsx';
import { PersonalData } from './personal-data.tsx';
import styles from './settings.module.css';
import { StorageSettings } from './storage-settings.tsx';

const SECTIONS = [
  { id: 'appearance', Icon: Languages, Content: AppearanceSettings },
  { id: 'account', Icon: UserRound, Content: AccountSettings },
  { id: 'notifications', Icon: Bell, Content: NotificationSettings },
  { id: 'devices', Icon: MonitorSmartphone, Content: DeviceList },
  { id: 'blocked', Icon: ShieldBan, Content: BlockedUsers },
  { id: 'storage', Icon: HardDrive, Content: StorageSettings },
  { id: 'data', Icon: FolderLock, Content: PersonalData },
];

export default function SettingsPage() {
  const t = useText();
  const session = useSession();
  // Unlike `useProfile`, this leaves the page standing where the browser gives no database.
  const user = useDeviceQuery('profile') ?? session.user;
  return (
    <Page title={t('settings.title')} width="medium">
      <div className={styles.columns}>
        <nav aria-label={t('settings.sections')} className={styles.contents}>
          {SECTIONS.map(({ id, Icon }) => (
            <a key={id} href={`#${id}`}>
              <Icon size={18} aria-hidden />
              {t(`settings.section.${id}`)}
            </a>
          ))}
        </nav>
        <Stack>
          {SECTIONS.map(({ id, Content }) => (
            <Section key={id} id={id} card title={t(`settings.section.${id}`)}>
              {user && <Content user={user} />}
            </Section>
          ))}
          <Button icon={LogOut} onClick={() => logOut()}>
            {t('headers.logOut')}
          </Button>
        </Stack>
      </div>
    </Page>
  );
}
