import { defineConfig } from 'vitest/config';
import base, { projects } from '../../vitest.config.ts';

/** The API tests and the simulation again, on PostgreSQL, and the tests that need real services. */
export default defineConfig({
  ...base,
  test: {
    ...base.test,
    projects: projects(['tests/{simulation,services}/*.test.ts']),
    globalSetup: 'tests/services/shared-postgres.ts',
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { requireAssertions: true, poll: { timeout: 90_000 } },
  },
});
