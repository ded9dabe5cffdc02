import { CalendarPlus } from 'lucide-react';
import { saveFile } from '#src/data/request.ts';
import { useReplica } from '#src/data/use-replica.ts';
import { latestPlace } from '#src/db/queries/latest-place.ts';
import { Button } from '#src/ui/button.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { toast } from '#src/ui/toast.ts';
import type { Chat } from '../thread/chat.ts';
import { threadPath } from '../use-chosen-thread.ts';
import { nameOf } from '../wording.ts';
import { PlaceCard } from './place-card.tsx';

interface Props {
  chat: Chat;
  at: string;
  revision: number;
}

/** The place of a meeting, and its calendar file, which the device writes itself. */
export function AgreedMeeting({ chat, at, revision }: Props) {
  const t = useText();
  const place = useReplica(latestPlace, chat.id);

  async function save() {
    const { calendarFile } = await import('./calendar-file.ts');
    const id = `${chat.id}@${location.hostname}`;
    const title = t('meeting.calendar.title', {
      name: nameOf(chat.peer, t),
      ad: chat.listing.title,
    });
    saveFile(
      calendarFile({ id, revision, at, title, place, url: location.origin + threadPath(chat) }),
    );
  }

  return (
    <>
      {place && <PlaceCard place={place} />}
      <Button
        variant="primary"
        icon={CalendarPlus}
        onClick={() => save().catch(() => toast.error(t('meeting.calendar.failed')))}
      >
        {t('meeting.calendar.add')}
      </Button>
    </>
  );
}
