export interface SmtpRefusal {
  /** Whether this one mail is at fault, or the site's settings, which would stop every mail. */
  fault: 'mail' | 'settings';
  command: string;
  reply: string;
}

/** RFC 3463's codes for a mailbox or its domain. 5.1.7 and 5.1.8 are about the sender. */
const BAD_MAILBOX = /^\d{3}[ -]5\.(1\.([0-46]|10)|2\.\d)\b/;
const HAS_STATUS_CODE = /^\d{3}[ -]5\.\d/;

function isBadRecipient(reply: string): boolean {
  if (/relay|authenticat/i.test(reply.replace(/in relay recipient table/i, ''))) return false;
  return HAS_STATUS_CODE.test(reply) ? BAD_MAILBOX.test(reply) : /^55[0-36]/.test(reply);
}

/** Reads a 5xx reply, which says that the same mail would be refused again. Undefined for other errors. */
export function smtpRefusalOf(error: unknown): SmtpRefusal | undefined {
  const { command = '', response: reply = '' } = error as { command?: string; response?: string };
  if (!reply.startsWith('5')) return undefined;
  const isThisMail = command === 'DATA' || (command === 'RCPT TO' && isBadRecipient(reply));
  return { fault: isThisMail ? 'mail' : 'settings', command, reply };
}
