import { availableParallelism } from 'node:os'

export default {
  roots: ['<rootDir>/__tests__', '<rootDir>/src'],
  testMatch: ['**/__tests__/**/*.test.ts'],
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  // With isolatedModules in tsconfig.json this only strips the types.
  transform: { '\\.ts$': ['ts-jest', { useESM: true, diagnostics: false }] },
  setupFilesAfterEnv: ['<rootDir>/__tests__/support/after-env.ts'],
  // Most tests wait for a server or a provider part of the time, so one more worker than cores is faster.
  maxWorkers: Math.min(availableParallelism() + 1, 8),
  testSequencer: '<rootDir>/__tests__/support/sequencer.js',
  testTimeout: 600_000,
}
