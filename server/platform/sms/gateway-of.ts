import { join } from 'node:path';
import type { Settings } from '../settings.ts';
import type { SmsGateway } from './gateway.ts';
import { kannel } from './kannel.ts';
import { smsFolder } from './sms-folder.ts';
import { readSmsUrl } from './sms-url.ts';
import { twilio } from './twilio.ts';

const GATEWAYS = { kannel, twilio };

/** Undefined on a site that sends no texts. */
export function gatewayOf({ SMS_URL, DATA_DIR }: Settings): SmsGateway | undefined {
  if (!SMS_URL) return undefined;
  const remote = readSmsUrl(SMS_URL);
  return remote ? GATEWAYS[remote.kind](remote.address) : smsFolder(join(DATA_DIR, 'sms'));
}
