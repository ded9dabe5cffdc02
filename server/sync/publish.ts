import type { Change } from '#domain/sync/changes.ts';
import type { Context } from '../context.ts';
import { notificationStats } from '../notifications/notification-rows.ts';
import { type Channels, type MessagesSocket, userRoom } from '../sockets/channels.ts';
import type { Appended } from './append.ts';
import { loadChanges } from './read-feed.ts';

/** Sends committed changes to their users' sockets, each as the event that names it. */
export async function publish(context: Context, feeds: Appended[], origin?: MessagesSocket) {
  const { channels } = context;
  if (!channels) return;
  for (const feed of feeds) {
    const room = userRoom(feed.userId);
    if (!channels.mayHaveListeners(room)) continue;
    const own = origin?.data.caller.id === feed.userId ? origin : undefined;
    for (const change of await loadChanges(context, feed.userId, feed.rows)) {
      emit(channels, room, change, feed.createdIds.has(change.id), context.feedEpoch, own);
    }
    if (feed.rows.some((row) => row.entity === 'notification')) {
      const stats = await notificationStats(context.db, feed.userId);
      channels.notifications.to(room).emit('notification_stats_update', stats);
    }
  }
}

function emit(
  { messages, notifications }: Channels,
  room: string,
  change: Change,
  created: boolean,
  epoch: string,
  origin: MessagesSocket | undefined,
) {
  const place = { epoch, position: change.position };
  if (change.entity === 'message' && change.value && created) {
    origin?.emit('message_sent', change.value, place);
    messages
      .to(room)
      .except(origin?.id ?? [])
      .emit('new_message', change.value, place);
  } else if (change.entity === 'conversation' && change.value) {
    messages.to(room).emit('conversations_updated', [change.value], place);
  } else if (change.entity !== 'notification') {
    messages.to(room).emit('change', change, place);
  } else if (change.value) {
    const event = created ? 'notification_created' : 'notification_update';
    notifications.to(room).emit(event, change.value, place);
  } else {
    notifications.to(room).emit('notification_deleted', { id: change.id }, place);
  }
}
