import type { ProviderTable } from './row.js'

export const KUBERNETES: ProviderTable = { types: {} }
