// Copies of the tools that start sooner. They lie in one folder, under the same paths as in .tools/.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { quote } from 'shlex'
import { globSync } from 'tinyglobby'
import { folderOf, receiptOf } from '../tools/store.js'
import { ROW_NAMES, type RowName, TOOLS } from '../tools/table.js'
import { atFixedAddress } from './fixed-address.js'

/** Each run writes its own. Linux keeps a file that was just written in large pages, which start up to a fifth sooner. */
export function writeCopies(folder: string): void {
  if (process.platform === 'win32') return
  // Without micromamba, Terraform is any build that was on PATH, and may need shared libraries.
  const isFromConda = (name: RowName): boolean => existsSync(join(folderOf(name), 'conda-meta'))
  for (const name of ROW_NAMES.filter((name) => receiptOf(name) && isFromConda(name))) {
    if (TOOLS[name].providers) writeLaunchers(name, join(folder, name))
    else if (TOOLS[name].fixedAddress)
      for (const file of filesOf(name, 'bin/*')) fixedCopy(name, file, join(folder, name, file))
  }
}

/** Every Terraform command hashes each provider's file, which is up to 1.3 GB. Here that file only starts the provider. */
function writeLaunchers(name: RowName, folder: string): void {
  for (const file of filesOf(name, 'flat/*/*')) {
    const provider = fixedCopy(name, file, join(folder, 'programs', file))
    for (const launcher of filesOf(name, `{flat,plugins}/**/${basename(file)}`))
      writeProgram(join(folder, launcher), `#!/bin/sh\nexec ${quote(provider)} "$@"\n`)
  }
}

/** Gives the path of the copy, or of the original if it gets none. */
function fixedCopy(name: RowName, file: string, copy: string): string {
  const original = join(folderOf(name), file)
  const bytes = TOOLS[name].fixedAddress && atFixedAddress(readFileSync(original))
  if (!bytes) return original
  writeProgram(copy, bytes)
  return copy
}

function filesOf(name: RowName, pattern: string): string[] {
  return globSync(pattern, { cwd: folderOf(name) })
}

function writeProgram(file: string, content: string | Buffer): void {
  mkdirSync(dirname(file), { recursive: true })
  writeFileSync(file, content, { mode: 0o755 })
}
