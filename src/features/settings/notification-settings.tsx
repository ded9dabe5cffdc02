import { Bell, Mail, Smartphone } from 'lucide-react';
import {
  CHANNELS,
  type Channel,
  NOTIFICATION_TYPES,
  type NotificationType,
  wants,
} from '#domain/notifications/notification-types.ts';
import type { User } from '#domain/users/user.ts';
import { saveProfile } from '#src/data/save-profile.ts';
import { PushSetting } from '#src/features/push/push-setting.tsx';
import { Checkbox } from '#src/ui/checkbox.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import styles from './notification-settings.module.css';

const CHANNEL_ICONS = {
  app: <Bell size={18} />,
  push: <Smartphone size={18} />,
  email: <Mail size={18} />,
};

const isAboutMyAds = (type: NotificationType) => type.startsWith('listing_');
const GROUPS = {
  deals: NOTIFICATION_TYPES.filter((type) => !isAboutMyAds(type)),
  ads: NOTIFICATION_TYPES.filter(isAboutMyAds),
};

export function NotificationSettings({ user }: { user: User }) {
  const t = useText();
  const choices = user.notificationChoices;

  function choice(type: NotificationType, channel: Channel) {
    return (
      <td key={channel}>
        <Checkbox
          label={`${t(`settings.type.${type}`)}, ${t(`settings.channel.${channel}`)}`}
          hideLabel
          checked={wants(choices, type, channel)}
          disabled={channel !== 'app' && !wants(choices, type, 'app')}
          onChange={({ target }) =>
            saveProfile({ notificationChoices: { [type]: { [channel]: target.checked } } })
          }
        />
      </td>
    );
  }

  return (
    <>
      <PushSetting />
      {Object.entries(GROUPS).map(([group, types]) => (
        <table key={group} className={styles.choices}>
          <thead>
            <tr>
              <th scope="col">{t(`settings.group.${group}`)}</th>
              {CHANNELS.map((channel) => (
                <th key={channel} scope="col">
                  {CHANNEL_ICONS[channel]}
                  {t(`settings.channel.${channel}`)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {types.map((type) => (
              <tr key={type}>
                <th scope="row">{t(`settings.type.${type}`)}</th>
                {CHANNELS.map((channel) => choice(type, channel))}
              </tr>
            ))}
          </tbody>
        </table>
      ))}
      <p className={styles.note}>
        {user.email
          ? t(user.emailConfirmed ? 'settings.mailTiming' : 'settings.mailNeedsConfirming')
          : t('settings.mailNeedsAddress')}
      </p>
    </>
  );
}
