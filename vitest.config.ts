import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    globalSetup: ['tests/support/prepare-databases.ts', 'tests/support/require-every-operation.ts'],
    // Left alone, a two-core machine would use one.
    maxWorkers: '100%',
    // Generous, because they only catch a hang. Speed is the benchmark's business.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
