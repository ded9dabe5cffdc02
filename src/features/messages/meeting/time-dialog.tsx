import { useState } from 'react';
import { useIntl } from 'react-intl';
import { whyNoMeeting } from '#domain/messages/meeting-rules.ts';
import { MINUTE_MS } from '#domain/timing.ts';
import { Chip, ChipRow } from '#src/ui/chip.tsx';
import { Notice } from '#src/ui/notice.tsx';
import { TextField } from '#src/ui/text-field.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { meetingDay } from '../days.ts';
import { messageAction } from '../thread/chat.ts';
import styles from './meeting.module.css';
import { SendingDialog, type SendingProps } from './sending-dialog.tsx';

const DAYS_OFFERED = 3;
const IN_FULL = {
  weekday: 'long',
  day: 'numeric',
  month: 'long',
  hour: 'numeric',
  minute: '2-digit',
  timeZoneName: 'short',
} as const;

/** As the fields of a date and of a time hold them, by this device's clock. */
function fieldsOf(date: Date) {
  const local = new Date(date.getTime() - date.getTimezoneOffset() * MINUTE_MS).toISOString();
  return { day: local.slice(0, 10), time: local.slice(11, 16) };
}

function inTwoHours(): Date {
  const date = new Date();
  date.setHours(date.getHours() + 2, 0, 0, 0);
  return date;
}

function comingDays(): Date[] {
  return Array.from({ length: DAYS_OFFERED }, (_, ahead) => {
    const date = new Date();
    date.setDate(date.getDate() + ahead);
    return date;
  });
}

export function TimeDialog({ chat, ...dialog }: SendingProps) {
  const t = useText();
  const intl = useIntl();
  const [chosen, setChosen] = useState(() => fieldsOf(inTwoHours()));
  const [problem, setProblem] = useState<string>();
  const { meeting } = chat;
  const replaces = meeting?.status === 'accepted' && Date.parse(meeting.at) > Date.now();

  function choose(change: Partial<typeof chosen>) {
    setChosen({ ...chosen, ...change });
    setProblem(undefined);
  }

  function compose() {
    // Null for an empty field.
    const at: string | null = new Date(`${chosen.day}T${chosen.time}`).toJSON();
    const why = at ? whyNoMeeting(at, Date.now()) : 'empty';
    if (!at || why) return void setProblem(t(`meeting.time.problem.${why}`));
    // An older app shows only this text, perhaps in another time zone.
    const content = t('meeting.time.line', { when: intl.formatDate(at, IN_FULL) });
    return messageAction(chat, content, { kind: 'meeting', at });
  }

  return (
    <SendingDialog title={t('meeting.time.title')} compose={compose} {...dialog}>
      <ChipRow wrap>
        {comingDays().map((date) => {
          const { day } = fieldsOf(date);
          return (
            <Chip key={day} selected={day === chosen.day} onClick={() => choose({ day })}>
              {meetingDay(intl, date.toISOString())}
            </Chip>
          );
        })}
      </ChipRow>
      <div className={styles.pair}>
        <TextField
          type="date"
          label={t('meeting.time.day')}
          min={fieldsOf(new Date()).day}
          value={chosen.day}
          onChange={({ target }) => choose({ day: target.value })}
        />
        <TextField
          type="time"
          label={t('meeting.time.hour')}
          value={chosen.time}
          onChange={({ target }) => choose({ time: target.value })}
        />
      </div>
      {problem && <Notice tone="danger">{problem}</Notice>}
      <p className={styles.hint}>
        {replaces ? t('meeting.time.replaces') : t('meeting.time.promise')}
      </p>
    </SendingDialog>
  );
}
