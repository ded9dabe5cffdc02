import { mkdir, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { SendMailOptions } from 'nodemailer';
import { newId } from '#domain/ids.ts';
import { HOUR_MS, SECOND_MS } from '#domain/timing.ts';
import type { Context } from '../context.ts';
import { RetryLater } from '../jobs/job.ts';
import type { Settings } from '../settings.ts';
import { type Letter, layOut } from './letter.tsx';
import { smtpRefusalOf } from './smtp-refusal.ts';

const ATTEMPTS_WHILE_REFUSED = 6;
const SMTP_TIMEOUTS = {
  dnsTimeout: 10 * SECOND_MS,
  connectionTimeout: 10 * SECOND_MS,
  greetingTimeout: 10 * SECOND_MS,
  socketTimeout: 30 * SECOND_MS,
};

/** Call it from a job: it throws when the mail server is down, and the job then tries again. */
export async function sendMail(
  context: Context,
  letter: Letter,
  headers: SendMailOptions['headers'] = {},
): Promise<void> {
  const { settings } = context;
  const letterhead = await context.modules
    .find((module) => module.letterhead)
    ?.letterhead?.(context);
  if (!letterhead) throw new Error('No module gives mail its letterhead.');
  const { text, html } = layOut(letter, letterhead, settings.PUBLIC_URL);
  const message: SendMailOptions = {
    from: senderOf(settings, letterhead.name),
    to: { name: '', address: letter.to },
    subject: letter.subject,
    headers: { 'Content-Language': letter.locale, 'Auto-Submitted': 'auto-generated', ...headers },
    html,
  };
  if (!settings.SMTP_URL) return saveToFolder(context, message, text);
  try {
    await (await smtpTransport(settings.SMTP_URL)).sendMail({ ...message, text });
  } catch (error) {
    const refusal = smtpRefusalOf(error);
    if (!refusal) throw error;
    const reply = `${refusal.command}: ${refusal.reply.replaceAll(letter.to, 'the recipient')}`;
    if (refusal.fault === 'mail') return context.log.warn({ reply }, 'A mail was refused for good');
    // Kept for a while, so that it leaves once the operator has mended the cause.
    const message = `The mail server refuses this site (${reply}). Run joutia doctor.`;
    throw new RetryLater(message, HOUR_MS, ATTEMPTS_WHILE_REFUSED);
  }
}

export function senderOf(settings: Settings, name = settings.SITE_NAME) {
  return (
    settings.MAIL_FROM ?? {
      name,
      address: `no-reply@${new URL(settings.PUBLIC_URL).hostname}`,
    }
  );
}

export async function smtpTransport(url: string) {
  const { createTransport } = await import('nodemailer');
  return createTransport({ url, ...SMTP_TIMEOUTS });
}

export function mailFolder(settings: Pick<Settings, 'DATA_DIR'>): string {
  return join(settings.DATA_DIR, 'mail');
}

async function saveToFolder(context: Context, message: SendMailOptions, text: string) {
  const { createTransport } = await import('nodemailer');
  // Left unencoded, so that an operator can copy the link out of the file with any editor.
  const raw = `Content-Type: text/plain; charset=utf-8\r\nContent-Transfer-Encoding: 8bit\r\n\r\n${text}`;
  const built = await createTransport({ streamTransport: true }).sendMail({
    ...message,
    text: { raw },
  });
  const folder = mailFolder(context.settings);
  const name = join(folder, `${context.now().toISOString().replaceAll(':', '')}-${newId()}`);
  await mkdir(folder, { recursive: true });
  await writeFile(`${name}.part`, built.message, { mode: 0o600 });
  await rename(`${name}.part`, `${name}.eml`);
}
