// Lets tests rebuild dist/ when, and only when, it is not what the sources give.
import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { globSync } from 'tinyglobby'
import { ROOT } from '../root.js'

export const STAMP = join(ROOT, '.cache', 'build-stamp')

export function sourceDigest(): string {
  return digestOf(['src/**', 'scripts/build.ts', 'scripts/build/**', 'package*.json', 'tsconfig.json'])
}

export function isBuildCurrent(): boolean {
  return existsSync(STAMP) && readFileSync(STAMP, 'utf8') === sourceDigest() + digestOf(['dist/**'])
}

/** `source` is the digest from before the build, so that an edit made during it is not taken for built. */
export function writeStamp(source: string): void {
  mkdirSync(dirname(STAMP), { recursive: true })
  writeFileSync(STAMP, source + digestOf(['dist/**']))
}

function digestOf(patterns: string[]): string {
  const hash = createHash('sha256')
  for (const file of globSync(patterns, { cwd: ROOT }).sort()) {
    hash.update(`${file}\0`).update(readFileSync(join(ROOT, file)))
  }
  return hash.digest('hex')
}
