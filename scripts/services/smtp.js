import { freePorts, scratchFolder, startProgram } from './program.js';

/** Mailpit on loopback. It keeps what it is sent, and shows it at `inboxUrl`. */
export async function startSmtp() {
  const folder = await scratchFolder('smtp');
  const [smtp, web] = (await freePorts(2)).map((port) => `127.0.0.1:${port}`);
  const words = [
    `--smtp=${smtp}`,
    `--listen=${web}`,
    '--database=mail.db',
    '--disable-version-check',
    '--smtp-disable-rdns',
  ];
  const inboxUrl = `http://${web}`;
  const received = async () => (await (await fetch(`${inboxUrl}/api/v1/messages`)).json()).messages;
  const service = await startProgram({ name: 'mailpit', words, folder, check: received });
  return {
    ...service,
    inboxUrl,
    received,
    settings: { SMTP_URL: `smtp://${smtp}`, MAIL_FROM: 'joutia@example.test' },
  };
}
