import { availableParallelism } from 'node:os'

export default {
  roots: ['<rootDir>/__tests__', '<rootDir>/src'],
  testMatch: ['**/__tests__/**/*.test.ts'],
  testPathIgnorePatterns: process.env.QUICK_TESTS ? ['<rootDir>/__tests__/e2e/'] : [],
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: { '\\.ts$': '<rootDir>/__tests__/support/transform.js' },
  setupFilesAfterEnv: ['<rootDir>/__tests__/support/after-env.ts'],
  // Many tests wait for a lock, a deadline or a provider's poll, so it takes more workers than cores to keep them busy.
  maxWorkers: Math.min(process.env.QUICK_TESTS ? availableParallelism() + 1 : availableParallelism() * 3, 8),
  // A worker never frees a file's modules, and the larger it is, the longer it takes to start a program.
  workerIdleMemoryLimit: '300MB',
  testSequencer: '<rootDir>/__tests__/support/sequencer.js',
  testTimeout: 600_000,
}
