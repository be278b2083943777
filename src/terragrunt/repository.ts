import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { isInside } from '../model/paths.js'
import type { Unit } from '../model/unit.js'

/** How many folders above `dir` the git repository starts. */
export function repositoryDepthOf(dir: string): number | undefined {
  const depth = upFrom(dir).findIndex((folder) => existsSync(join(folder, '.git')))
  return depth < 0 ? undefined : depth
}

/** Puts an empty repository where a restored unit had one, since `get_repo_root` and its like ask git. */
export function markRepository({ dir, moved }: Pick<Unit, 'dir' | 'moved'>, depth: number | undefined): void {
  const root = upFrom(dir)[depth ?? -1]
  if (!root || !moved || !isInside(moved.from, root) || existsSync(join(root, '.git'))) return
  for (const name of ['objects', 'refs']) mkdirSync(join(root, '.git', name), { recursive: true })
  writeFileSync(join(root, '.git', 'HEAD'), 'ref: refs/heads/main\n')
}

/** A folder and its parents. */
export function upFrom(dir: string): string[] {
  return dirname(dir) === dir ? [dir] : [dir, ...upFrom(dirname(dir))]
}
