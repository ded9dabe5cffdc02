import { startPostgres } from '../../scripts/services/postgres.js';

export default async function setUp() {
  // No test here survives a crash of the machine, so nothing need reach the disk.
  const postgres = await startPostgres({ fsync: 'off' });
  process.env.TEST_DATABASE_URL = postgres.settings.DATABASE_URL;
  return postgres.remove;
}
