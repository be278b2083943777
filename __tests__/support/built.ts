import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'yaml'

export interface Metadata {
  inputs?: Record<string, { default?: string | number | boolean }>
  runs: { main: string; post?: string }
}

/** The folder with dist/ and action.yml that `npm test` or the benchmark has built. It can reach no node_modules. */
export function builtCopy(): string {
  if (!process.env.TEST_BUILD) throw new Error('This test needs a build. Run it with "npm test".')
  return process.env.TEST_BUILD
}

const metadata = new Map<string, Metadata>()

/** Read once, so that a benchmark does not time the stand-in's own work. */
export function metadataOf(action: string): Metadata {
  if (!metadata.has(action)) metadata.set(action, parse(readFileSync(join(action, 'action.yml'), 'utf8')))
  return metadata.get(action)!
}
