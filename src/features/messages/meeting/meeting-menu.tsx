import { CalendarClock, MapPin } from 'lucide-react';
import { useState } from 'react';
import { Menu, MenuItem } from '#src/ui/menu.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import type { Chat } from '../thread/chat.ts';
import { PlaceDialog } from './place-dialog.tsx';
import { TimeDialog } from './time-dialog.tsx';

export function MeetingMenu({ chat, onSend }: { chat: Chat; onSend: () => void }) {
  const t = useText();
  const [dialog, setDialog] = useState<'place' | 'time'>();
  const onClose = () => setDialog(undefined);
  function onSent() {
    onClose();
    onSend();
  }
  return (
    <>
      <Menu label={t('meeting.menu')} icon={MapPin}>
        <MenuItem icon={MapPin} onClick={() => setDialog('place')}>
          {t('meeting.place.title')}
        </MenuItem>
        <MenuItem icon={CalendarClock} onClick={() => setDialog('time')}>
          {t('meeting.time.title')}
        </MenuItem>
      </Menu>
      {dialog === 'place' && <PlaceDialog {...{ chat, onSent, onClose }} />}
      {dialog === 'time' && <TimeDialog {...{ chat, onSent, onClose }} />}
    </>
  );
}
