import { Readable } from 'node:stream';
import { senderOf, smtpTransport } from '#server/platform/mail/send-mail.ts';
import type { Settings } from '#server/platform/settings.ts';

/** A reserved domain, which no mail server takes for its own. */
const STRANGER = 'postmaster@example.org';

/**
 * Logs in and offers a mail for a stranger, but hangs up before its text, so nothing is delivered.
 * A server that will not relay for us says so only at that point.
 */
export async function rehearseMail(settings: Settings, url: string): Promise<void> {
  const { default: SMTPConnection } = await import('nodemailer/lib/smtp-connection');
  const { default: MailComposer } = await import('nodemailer/lib/mail-composer');
  const { options } = await smtpTransport(url);
  const envelope = new MailComposer({ from: senderOf(settings), to: STRANGER })
    .compile()
    .getEnvelope();
  const connection = new SMTPConnection(options);

  await new Promise<void>((resolve, reject) => {
    // A refusal also drains the text, and must be heard first.
    const text = new Readable({ read: () => setImmediate(resolve) });
    const offer = (error?: Error | null) =>
      error ? reject(error) : connection.send(envelope, text, reject);
    connection.on('error', reject);
    connection.connect((error) =>
      !error && options.auth ? connection.login(options.auth, offer) : offer(error),
    );
  }).finally(() => connection.close());
}
