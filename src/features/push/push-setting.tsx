import { useState, useSyncExternalStore } from 'react';
import { useSession } from '#src/data/session/use-session.ts';
import { InstallButton } from '#src/features/install/install-button.tsx';
import { Switch } from '#src/ui/checkbox.tsx';
import { Row } from '#src/ui/stack.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { type PushState, pushState, switchPush } from './push-state.ts';

const ON: PushState[] = ['on', 'whileOpen', 'notRemembered'];

export function PushSetting() {
  const t = useText();
  const { user } = useSession();
  const state = useSyncExternalStore(pushState.subscribe, pushState.get);
  const [wanted, setWanted] = useState<boolean>();
  if (!user) return null;

  const change = async (on: boolean) => {
    setWanted(on);
    await switchPush(user.id, on).catch(console.warn);
    setWanted(undefined);
  };
  return (
    <>
      <Switch
        label={t('device.push.label')}
        hint={t(`device.push.state.${state}`)}
        checked={wanted ?? ON.includes(state)}
        disabled={state !== 'off' && !ON.includes(state)}
        onChange={(event) => change(event.target.checked)}
      />
      {state === 'needsHomeScreen' && (
        <Row>
          <InstallButton />
        </Row>
      )}
    </>
  );
}
