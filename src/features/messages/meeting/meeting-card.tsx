import { CalendarCheck, CalendarClock, CalendarX } from 'lucide-react';
import { useState } from 'react';
import { useIntl } from 'react-intl';
import type { AttachmentOf } from '#domain/messages/attachment.ts';
import type { Meeting } from '#domain/messages/conversation.ts';
import { type MeetingAnswer, whyNoMeetingAnswer } from '#domain/messages/meeting-rules.ts';
import { wordDetail } from '#domain/messages/word-detail.ts';
import { perform } from '#src/data/perform.ts';
import type { ThreadMessage } from '#src/db/queries/thread.ts';
import { Badge } from '#src/ui/badge.tsx';
import { Button } from '#src/ui/button.tsx';
import { ConfirmDialog } from '#src/ui/confirm-dialog.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { clockTime } from '../days.ts';
import deal from '../deal/deal.module.css';
import { type Chat, detailAction, whyClosed } from '../thread/chat.ts';
import { AgreedMeeting } from './agreed-meeting.tsx';
import styles from './meeting.module.css';
import { TimeDialog } from './time-dialog.tsx';

const TONES = {
  open: 'warning',
  accepted: 'success',
  declined: 'danger',
  cancelled: 'neutral',
  past: 'neutral',
  replaced: 'neutral',
} as const;

const isPast = ({ at }: Meeting) => Date.parse(at) <= Date.now();

function When({ at }: { at: string }) {
  const intl = useIntl();
  return (
    <time dateTime={at} className={styles.when}>
      <strong>{clockTime(intl, at)}</strong>
      {intl.formatDate(at, { weekday: 'long', day: 'numeric', month: 'long' })}
    </time>
  );
}

/** What this user can do about the conversation's latest time. */
function Answers({ chat, meeting }: { chat: Chat; meeting: Meeting }) {
  const t = useText();
  const [dialog, setDialog] = useState<'time' | 'cancel'>();
  const close = () => setDialog(undefined);
  const may = (answer: MeetingAnswer) =>
    !isPast(meeting) && !whyNoMeetingAnswer(meeting, chat.userId, answer, Date.now());
  const give = (answer: MeetingAnswer) =>
    perform(detailAction(chat, { kind: 'meeting_answer', meetingId: meeting.id, answer }, t)).then(
      close,
    );
  if (whyClosed(chat)) return null;

  return (
    <div className={deal.answers}>
      {may('accepted') && (
        <Button variant="primary" block onClick={() => give('accepted')}>
          {t('meeting.accept')}
        </Button>
      )}
      <Button size="small" onClick={() => setDialog('time')}>
        {t('meeting.another')}
      </Button>
      {may('declined') && (
        <Button size="small" onClick={() => give('declined')}>
          {t('meeting.decline')}
        </Button>
      )}
      {may('cancelled') && (
        <Button size="small" onClick={() => setDialog('cancel')}>
          {t('meeting.cancel')}
        </Button>
      )}
      {dialog === 'time' && <TimeDialog chat={chat} onSent={close} onClose={close} />}
      <ConfirmDialog
        open={dialog === 'cancel'}
        title={t('meeting.cancel.title')}
        confirmLabel={t('meeting.cancel.confirm')}
        danger
        onConfirm={() => give('cancelled')}
        onClose={close}
      >
        <When at={meeting.at} />
      </ConfirmDialog>
    </div>
  );
}

interface Props<Kind> {
  chat: Chat;
  message: ThreadMessage;
  step: AttachmentOf<Kind>;
}

export function ProposedMeeting({ chat, message, step }: Props<'meeting'>) {
  const t = useText();
  const meeting = chat.meeting?.id === message.id ? chat.meeting : undefined;
  const isOpen = meeting?.status === 'open';
  const status = isOpen && isPast(meeting) ? 'past' : (meeting?.status ?? 'replaced');
  return (
    <div className={deal.offer}>
      <div className={deal.offerHead}>
        <span className={styles.heading}>
          <CalendarClock size={18} aria-hidden />
          {t('meeting.heading')}
        </span>
        <Badge tone={TONES[status]}>{t(`meeting.status.${status}`)}</Badge>
      </div>
      <When at={step.at} />
      {/* An answer names the id that the server gives to a proposal. */}
      {isOpen && message.seq !== null && <Answers chat={chat} meeting={meeting} />}
    </div>
  );
}

export function AnsweredMeeting({ chat, message, step }: Props<'meeting_answer'>) {
  const t = useText();
  const { meeting } = chat;
  const isAccepted = step.answer === 'accepted';
  const stands =
    meeting?.id === step.meetingId && meeting.status === 'accepted' && !isPast(meeting);
  const Icon = isAccepted ? CalendarCheck : CalendarX;
  return (
    <div className={deal.offer}>
      <p className={deal.event} data-event={step.answer}>
        <Icon size={20} aria-hidden />
        {wordDetail(step, t)}
      </p>
      {stands && (
        <>
          <When at={meeting.at} />
          <AgreedMeeting chat={chat} at={meeting.at} revision={message.seq ?? chat.lastSeq + 1} />
          <Answers chat={chat} meeting={meeting} />
        </>
      )}
    </div>
  );
}
