import { cpSync, existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'yaml'
import { isBuildCurrent } from '../../scripts/build/stamp.js'
import { ROOT } from '../../scripts/root.js'
import { tempFolder } from './cleanup.js'
import { Running, succeeded } from './process.js'

export interface Metadata {
  inputs?: Record<string, { default?: string | number | boolean }>
  runs: { main: string; post?: string }
}

let copy: Promise<string> | undefined

/** What a user gets: dist/ and action.yml, in a folder from which no node_modules can be reached. */
export function builtCopy(): Promise<string> {
  return (copy ??= (async () => {
    if (!isBuildCurrent()) {
      const args = ['--import', 'tsx', 'scripts/build.ts', '--if-stale']
      await succeeded(new Running(process.execPath, args, { cwd: ROOT, env: process.env }).done)
    }
    const folder = tempFolder('action')
    for (const name of ['dist', 'action.yml', 'package.json']) {
      if (existsSync(join(ROOT, name))) cpSync(join(ROOT, name), join(folder, name), { recursive: true })
    }
    return folder
  })())
}

const metadata = new Map<string, Metadata>()

/** Read once, so that a benchmark does not time the stand-in's own work. */
export function metadataOf(action: string): Metadata {
  if (!metadata.has(action)) metadata.set(action, parse(readFileSync(join(action, 'action.yml'), 'utf8')))
  return metadata.get(action)!
}
