import { dirname } from 'node:path'
import { fileURLToPath } from 'node:url'

/** The top of the checkout. */
export const ROOT = dirname(dirname(fileURLToPath(import.meta.url)))
