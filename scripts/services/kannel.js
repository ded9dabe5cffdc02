import { spawn } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { freePorts, scratchFolder, startProgram } from './program.js';

const FAKE_SMS_CENTRE = '/usr/lib/kannel/test/fakesmsc';
/** Holds characters that SMS_URL must escape. */
const PASSWORD = 'p@ss&word';

const configuration = ({ admin, box, centre, sendsms }) => `
group = core
admin-port = ${admin}
admin-interface = 127.0.0.1
admin-password = unused
smsbox-port = ${box}
smsbox-interface = 127.0.0.1

group = smsc
smsc = fake
port = ${centre}
our-host = 127.0.0.1
connect-allow-ip = 127.0.0.1

group = smsbox
bearerbox-host = 127.0.0.1
sendsms-port = ${sendsms}
sendsms-interface = 127.0.0.1

group = sendsms-user
username = joutia
password = "${PASSWORD}"
`;

/** The fake centre prints a text as `<from to coding data>`, with UCS-2 as escaped bytes. */
function textOf(line) {
  const [, from, to, coding, data] = /Got message \d+: <(\S+) (\S+) (\S+) (.*)/s.exec(line) ?? [];
  if (coding !== 'ucs-2') return from && { from, to, coding, text: data.replace(/>$/, '') };
  const bytes = data
    .slice(0, -1)
    .replaceAll('+', ' ')
    .replace(/%(..)/g, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
  return { from, to, coding, text: Buffer.from(bytes, 'latin1').swap16().toString('utf16le') };
}

/** Kannel on loopback, with its fake SMS centre in place of a mobile network. */
export async function startKannel() {
  const folder = await scratchFolder('kannel');
  const [admin, box, centre, sendsms] = await freePorts(4);
  await writeFile(join(folder, 'kannel.conf'), configuration({ admin, box, centre, sendsms }));
  const status = async () => (await fetch(`http://127.0.0.1:${admin}/status.txt`)).text();
  const shows = (pattern) => async () => {
    if (!pattern.test(await status())) throw new Error('Not yet');
  };
  const start = (name, check) => startProgram({ name, words: ['kannel.conf'], folder, check });
  const bearerbox = await start('bearerbox', shows(/Status: running/));
  const smsbox = await start('smsbox', shows(/smsbox:.*on-line/));

  const received = [];
  const words = ['-H', '127.0.0.1', '-r', String(centre), '-m', '0', '1 2 text unused'];
  const fake = spawn(FAKE_SMS_CENTRE, words);
  createInterface(fake.stderr).on('line', (line) => {
    const text = textOf(line);
    if (text) received.push(text);
  });

  return {
    received,
    smsbox,
    hasCentre: async () => /FAKE:\d+ \(online/.test(await status()),
    stopCentre: () => fake.kill('SIGKILL'),
    settings: {
      SMS_URL: `kannel://joutia:${encodeURIComponent(PASSWORD)}@127.0.0.1:${sendsms}?from=Joutia`,
    },
    async remove() {
      fake.kill('SIGKILL');
      await smsbox.stop();
      await bearerbox.remove();
    },
  };
}
