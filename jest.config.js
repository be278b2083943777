import { availableParallelism } from 'node:os'

export default {
  roots: ['<rootDir>/__tests__', '<rootDir>/src'],
  testMatch: ['**/__tests__/**/*.test.ts'],
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  // With isolatedModules in tsconfig.json this only strips the types.
  transform: { '\\.ts$': ['ts-jest', { useESM: true, diagnostics: false }] },
  setupFilesAfterEnv: ['<rootDir>/__tests__/support/after-env.ts'],
  // jest would keep one core for itself, which on two cores halves the speed.
  maxWorkers: Math.min(availableParallelism(), 8),
  testTimeout: 300_000,
}
