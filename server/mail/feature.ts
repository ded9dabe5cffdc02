import type { Feature } from '../feature.ts';
import { mailNotification, queueNotificationMail } from './notification-mail.ts';

export const feature: Feature = {
  jobs: [mailNotification],
  onNotification: queueNotificationMail,
};
