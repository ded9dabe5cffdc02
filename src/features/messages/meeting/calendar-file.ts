import calendar, { ICalAlarmType } from 'ical-generator';
import { mapLink, type Place } from '#domain/messages/map-links.ts';
import { REMINDER_MINUTES } from '#domain/messages/meeting-rules.ts';
import { MINUTE_MS } from '#domain/timing.ts';

const MEETING_MS = 30 * MINUTE_MS;

export interface CalendarEvent {
  /** The same for each time agreed in one conversation, so that a calendar moves its event. */
  id: string;
  /** Rises with each of those times. */
  revision: number;
  at: string;
  title: string;
  place: Place | undefined;
  /** The conversation's address. */
  url: string;
}

/** Its times are in UTC, which every calendar shows in its owner's time zone. */
export function calendarFile({ id, revision, at, title, place, url }: CalendarEvent): File {
  const start = new Date(at);
  const { address, position } = place ?? {};
  const file = calendar({ prodId: { company: 'Joutia', product: 'Joutia' } });
  const event = file.createEvent({
    id,
    sequence: revision,
    start,
    end: new Date(start.getTime() + MEETING_MS),
    summary: title,
    description: [url, place && mapLink(place)].filter(Boolean).join('\n'),
    location: address ?? (position && `${position.latitude},${position.longitude}`),
  });
  event.createAlarm({ type: ICalAlarmType.display, trigger: REMINDER_MINUTES * 60 });
  return new File([file.toString()], 'meeting.ics', { type: 'text/calendar' });
}
