import { changeForApi } from '#domain/messages/attachment-in-detail.ts';
import type { Change } from '#domain/sync/changes.ts';
import type { Context } from '../context.ts';
import { appRoom, type Channels, type MessagesSocket, userRoom } from '../sockets/channels.ts';
import type { Appended } from './append.ts';
import { loadChanges } from './read-feed.ts';

type Changes = Appended['changes'];

/** Sends committed changes to their users' sockets, in order, each as the event that names it. */
export async function publish(context: Context, feeds: Appended[]) {
  const { channels, feedEpoch } = context;
  if (!channels) return;

  const send = (changes: Changes, loaded: Change[] = []) => {
    const values = new Map(loaded.map(({ position, value }) => [position, value]));
    for (const { userId, created, position, entity, id, value, origin } of changes) {
      const change = { position, entity, id, value: value ?? values.get(position) ?? null };
      for (const [audience, form] of formsOf(userId, change as Change, origin)) {
        emit(channels, audience, form, created, feedEpoch);
      }
    }
  };

  const sendAfterReading = async (userId: string, changes: Changes) => {
    const unknown = changes
      .filter(({ value }) => value === undefined)
      .map(({ position, entity, id }) => ({ position, entity, entity_id: id }));
    send(changes, await loadChanges(context, userId, unknown));
  };

  // What is in hand, such as a new message, leaves for everybody before anything is read.
  const waiting = feeds
    .filter(({ userId }) => channels.mayHaveListeners(userRoom(userId)))
    .map(({ userId, changes }) => {
      const firstUnknown = changes.findIndex(({ value }) => value === undefined);
      const inHand = firstUnknown === -1 ? changes : changes.slice(0, firstUnknown);
      send(inHand);
      return { userId, changes, rest: changes.slice(inHand.length) };
    });
  await Promise.all(
    waiting.map(async ({ userId, changes, rest }) => {
      await sendAfterReading(userId, rest);
      const entities = changes.map(({ entity }) => entity);
      for (const module of context.modules) await module.onPublished?.(context, userId, entities);
    }),
  );
}

interface Audience {
  room: string;
  except: string[];
  /** The socket that sent the message, if it is one of these. */
  origin: MessagesSocket | undefined;
}

/** A change that holds an attachment has one form for the app and another for other programs. */
function formsOf(userId: string, change: Change, origin?: MessagesSocket): [Audience, Change][] {
  const room = userRoom(userId);
  const forApi = changeForApi(change);
  if (forApi === change) return [[{ room, except: [], origin }, change]];
  const apps = appRoom(userId);
  const fromApp = origin?.data.isApp;
  return [
    [{ room: apps, except: [], origin: fromApp ? origin : undefined }, change],
    [{ room, except: [apps], origin: fromApp ? undefined : origin }, forApi],
  ];
}

function emit(
  { messages, notifications }: Channels,
  { room, except, origin }: Audience,
  change: Change,
  created: boolean,
  epoch: string,
) {
  const place = { epoch, position: change.position };
  if (change.entity === 'message' && change.value && created) {
    origin?.emit('message_sent', change.value, place);
    messages
      .to(room)
      .except(origin ? [...except, origin.id] : except)
      .emit('new_message', change.value, place);
  } else if (change.entity === 'conversation' && change.value) {
    messages.to(room).except(except).emit('conversations_updated', [change.value], place);
  } else if (change.entity !== 'notification') {
    messages.to(room).except(except).emit('change', change, place);
  } else if (change.value) {
    const event = created ? 'notification_created' : 'notification_update';
    notifications.to(room).emit(event, change.value, place);
  } else {
    notifications.to(room).emit('notification_deleted', { id: change.id }, place);
  }
}
