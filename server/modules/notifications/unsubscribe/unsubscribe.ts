import { isNotificationType } from '#domain/notifications/notification-types.ts';
import { sign, unsign } from '#server/modules/identity/sessions/signed-value.ts';
import { editProfile } from '#server/modules/identity/users/edit-profile.ts';
import { findUser } from '#server/modules/identity/users/user-rows.ts';
import type { Context } from '#server/platform/context.ts';
import type { Write } from '#server/platform/feed/write.ts';
import { Refusal } from '#server/platform/refusal.ts';

const PURPOSE = 'unsubscribe';

/** RFC 8058: a mail program posts to this address. Whoever only opens it gets their settings. */
export function unsubscribeHeaders(context: Context, userId: string, type: string) {
  const token = sign(context, PURPOSE, `${userId}.${type}`);
  const address = `<${context.settings.PUBLIC_URL}/settings?unsubscribe=${token}>`;
  return {
    // Left on one line, as some mail programs cannot read it folded.
    'List-Unsubscribe': { prepared: true, value: address },
    'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
  };
}

/** Stops the mail of that one type of notification. */
export async function unsubscribe(write: Write, token: string): Promise<void> {
  const [userId = '', type = ''] = unsign(write.context, PURPOSE, token)?.split('.') ?? [];
  if (!isNotificationType(type)) throw new Refusal(404, 'not_found');
  if (!(await findUser(write.db, userId))) return;
  await editProfile(write, userId, { notificationChoices: { [type]: { email: false } } });
}
