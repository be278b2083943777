import type { ProviderTable } from './row.js'

export const GOOGLE: ProviderTable = { types: {} }
