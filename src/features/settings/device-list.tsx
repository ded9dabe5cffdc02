import { Monitor, Smartphone } from 'lucide-react';
import { useEffect } from 'react';
import { FormattedMessage } from 'react-intl';
import type { Device } from '#domain/users/device.ts';
import { request } from '#src/data/request.ts';
import { useRemote } from '#src/data/use-remote.ts';
import { TaskButton } from '#src/features/forms/task-button.tsx';
import { Badge } from '#src/ui/badge.tsx';
import { RetryNotice } from '#src/ui/retry-notice.tsx';
import { Skeleton } from '#src/ui/skeleton.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { TimeAgo } from '#src/ui/time-ago.tsx';
import { describeDevice } from './describe-device.ts';
import { loginChanges } from './login-changes.ts';
import { SettingRow, SettingRows } from './setting-row.tsx';

const PATH = '/users/sessions';

export function DeviceList() {
  const t = useText();
  const { body, error, reload } = useRemote<{ data: Device[] }>(PATH);
  useEffect(() => loginChanges.subscribe(reload), [reload]);
  const logOutOf = (path: string) => () => request({ method: 'DELETE', path }).then(reload);

  if (!body && !error) return <Skeleton />;
  if (!body) return <RetryNotice message={error?.message} retry={reload} />;

  return (
    <>
      <SettingRows>
        {body.data.map(({ id, userAgent, current, lastUsedAt }) => {
          const { name, isHandheld } = describeDevice(userAgent);
          return (
            <SettingRow
              key={id}
              picture={isHandheld ? <Smartphone size={20} /> : <Monitor size={20} />}
              title={<bdi>{name || t('settings.devices.unknown')}</bdi>}
              action={
                !current && (
                  <TaskButton task={logOutOf(`${PATH}/${id}`)}>
                    {t('settings.devices.logOut')}
                  </TaskButton>
                )
              }
            >
              {current ? (
                <Badge tone="info">{t('settings.devices.current')}</Badge>
              ) : (
                <FormattedMessage
                  id="settings.devices.lastUsed"
                  values={{ when: <TimeAgo key="when" date={lastUsedAt} /> }}
                />
              )}
            </SettingRow>
          );
        })}
      </SettingRows>
      {body.data.length > 2 && (
        <TaskButton task={logOutOf(PATH)}>{t('settings.devices.logOutOthers')}</TaskButton>
      )}
    </>
  );
}
