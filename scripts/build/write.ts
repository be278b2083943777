import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from '../root.js'
import { bundle } from './bundle.js'

/** Replaces `folder`/dist, and gives the number of its files. */
export async function writeDist(folder: string): Promise<number> {
  const files = await bundle()
  const dist = join(folder, 'dist')
  rmSync(dist, { recursive: true, force: true })
  mkdirSync(dist, { recursive: true })
  for (const [name, content] of files)
    writeFileSync(join(dist, name), content, { mode: name === 'cli.js' ? 0o755 : 0o644 })
  return files.size
}

/** Writes what a user gets into `folder`, which should be one that no node_modules can be reached from. */
export async function writeAction(folder: string): Promise<string> {
  await writeDist(folder)
  for (const name of ['action.yml', 'package.json']) cpSync(join(ROOT, name), join(folder, name))
  return folder
}
