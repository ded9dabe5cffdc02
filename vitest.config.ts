import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{domain,server,src,sw,workers,tests}/**/*.test.{ts,tsx}'],
    exclude: ['tests/services/**'],
    // Generous, so that a busy machine slows the tests down without failing them.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { requireAssertions: true, poll: { timeout: 20_000 } },
  },
});
