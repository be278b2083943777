import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { exec } from '@actions/exec'
import { folderOf } from './store.js'
import { type RowName, TOOLS } from './table.js'

/** Installs a row from npm, and returns its version. It is too large to be everyone's development dependency. */
export async function installFromNpm(name: RowName): Promise<string> {
  const { packages, without = [] } = TOOLS[name]
  const folder = folderOf(name)
  const empty = join(folder, 'empty')
  mkdirSync(empty, { recursive: true })
  writeFileSync(join(empty, 'index.js'), '')
  writeFileSync(join(empty, 'package.json'), '{}')
  const overrides = Object.fromEntries(without.map((one) => [one, `file:${empty}`]))
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ overrides }))
  const flags = ['--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error']
  await exec('npm', ['install', '--prefix', folder, ...flags, ...packages], { silent: true })
  return packages[0]?.split('@').at(-1) ?? ''
}
