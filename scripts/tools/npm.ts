import { mkdirSync } from 'node:fs'
import { exec } from '@actions/exec'
import { folderOf } from './store.js'
import { type RowName, TOOLS } from './table.js'

/** Installs a row from npm, and returns its version. It is too large to be everyone's development dependency. */
export async function installFromNpm(name: RowName): Promise<string> {
  const { packages } = TOOLS[name]
  const folder = folderOf(name)
  mkdirSync(folder)
  const flags = ['--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error']
  await exec('npm', ['install', '--prefix', folder, ...flags, ...packages], { silent: true })
  return packages[0]?.split('@').at(-1) ?? ''
}
