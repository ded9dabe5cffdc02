// Starts PostgreSQL, S3 and SMTP for development, on scratch folders, until Ctrl+C.
import { once } from 'node:events';
import { startPostgres } from './services/postgres.js';
import { startS3 } from './services/s3.js';
import { startSmtp } from './services/smtp.js';

const services = [];
try {
  for (const start of [startPostgres, startS3, startSmtp]) services.push(await start());
  const settings = Object.assign({}, ...services.map((service) => service.settings));
  for (const [name, value] of Object.entries(settings)) console.log(`export ${name}=${value}`);
  console.log(
    `# Mail shows at ${services.at(-1).inboxUrl}. Ctrl+C stops everything and deletes its data.`,
  );
  await Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
} finally {
  await Promise.all(services.map((service) => service.remove()));
}
