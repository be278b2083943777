import type { ProviderTable } from './row.js'

export const AWS: ProviderTable = { types: {} }
