import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { extract } from 'tar'
import { ROOT } from '../../scripts/root.js'
import { tempFolder } from './cleanup.js'

const FIRST_RELEASE = '46c5372'

let folder: string | undefined

/** The first release's own build, from git's history, for `runAction(project, inputs, { action })`. */
export function firstRelease(): string {
  if (folder) return folder
  folder = tempFolder('release')
  const file = join(folder, 'release.tar')
  execFileSync('git', ['archive', '--output', file, FIRST_RELEASE, 'dist', 'action.yml', 'package.json'], {
    cwd: ROOT,
  })
  extract({ file, cwd: folder, sync: true })
  return folder
}
