import { Wifi, WifiOff } from 'lucide-react';
import { useConnection } from '#src/data/use-connection.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { SettingRow } from './setting-row.tsx';

export function ConnectionRow() {
  const t = useText();
  const { online, messages, quality } = useConnection();
  const state = online ? messages : 'disconnected';
  const Icon = state === 'disconnected' ? WifiOff : Wifi;
  return (
    <SettingRow
      picture={<Icon size={20} />}
      title={t(`settings.connection.${state === 'connected' ? quality : state}`)}
    />
  );
}
