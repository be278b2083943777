import { execFile } from 'node:child_process'
import { linkSync, mkdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { promisify } from 'node:util'
import { globSync } from 'tinyglobby'
import { folderOf } from './store.js'
import { type RowName, TOOLS } from './table.js'

/** Installs a row from conda-forge, and returns its version. */
export async function installFromConda(micromamba: string, name: RowName): Promise<string> {
  const { packages, providers } = TOOLS[name]
  const folder = folderOf(name)
  const flags = ['--yes', '--quiet', '--override-channels', '--channel', 'conda-forge']
  if (providers) flags.push('--no-deps')
  await promisify(execFile)(micromamba, ['create', '--prefix', folder, ...flags, ...packages])
  if (providers) offerToOtherTools(folder)
  return packages[0]?.split('=')[1] ?? ''
}

/** OpenTofu looks for the same providers under its own registry's name, and Terraform 0.12 in one flat folder. */
function offerToOtherTools(folder: string): void {
  const registry = join(folder, 'plugins', 'registry.terraform.io')
  for (const file of globSync('*/*/*/*/*', { cwd: registry })) {
    const forOpenTofu = join(folder, 'plugins', 'registry.opentofu.org', file)
    const flat = join(folder, 'flat', ...file.split('/').slice(-2))
    for (const copy of [forOpenTofu, flat]) {
      mkdirSync(dirname(copy), { recursive: true })
      linkSync(join(registry, file), copy)
    }
  }
}
