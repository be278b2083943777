import { existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { EXE } from '../../scripts/tools/store.js'
import type { Env } from './process.js'

/** The benchmark uses these helpers too, and takes no short cut. */
export const IS_TEST = process.env.JEST_WORKER_ID !== undefined

const WINDOWS_NEEDS = ['SystemRoot', 'SystemDrive', 'windir', 'ComSpec', 'PATHEXT']
/** `npm test` sets these to save processor time. The benchmark runs without them. */
const TUNING = ['GOGC', 'GOMAXPROCS', 'TF_DISABLE_PLUGIN_TLS', 'NODE_COMPILE_CACHE']
const ESSENTIAL_FOLDERS = ['/bin', '/usr/bin']

/** An environment with none of the machine's credentials, proxies or settings, whose files are all in `root`. */
export function baseEnv(root: string): Env {
  const [home, temp] = [join(root, 'home'), join(root, 'tmp')]
  for (const folder of [home, temp]) mkdirSync(folder, { recursive: true })
  return {
    ...Object.fromEntries([...WINDOWS_NEEDS, ...TUNING].map((name) => [name, process.env[name]])),
    ...(process.platform === 'win32' && { USERPROFILE: home, APPDATA: home, TEMP: temp, TMP: temp }),
    PATH: [ownPrograms(root), ...systemPath()].join(delimiter),
    HOME: home,
    TMPDIR: temp,
    LANG: 'C.UTF-8',
    GIT_CONFIG_NOSYSTEM: '1',
    CHECKPOINT_DISABLE: '1',
    AWS_EC2_METADATA_DISABLED: 'true',
  }
}

/** Without the machine's own Terraform, so that a test has only the tools that it chose. */
function systemPath(): string[] {
  const hasTool = (folder: string) =>
    ['terraform', 'tofu', 'terragrunt'].some((name) => existsSync(join(folder, name + EXE)))
  return (process.env.PATH ?? '')
    .split(delimiter)
    .filter((folder) => folder && !folder.includes('node_modules'))
    .filter((folder) => ESSENTIAL_FOLDERS.includes(folder) || !hasTool(folder))
}

/** The first folder on PATH. It has Node, which may live in a folder that was left out for holding a Terraform. */
function ownPrograms(root: string): string {
  if (process.platform === 'win32') return dirname(process.execPath)
  const folder = join(root, 'bin')
  mkdirSync(folder, { recursive: true })
  if (existsSync(join(folder, 'node'))) return folder
  symlinkSync(process.execPath, join(folder, 'node'))
  // A library in Terraform runs uname three times at each start, which costs a tenth of it. This script lacks its `#!`
  // on purpose: Go then cannot start it and does without, while a shell still gets the real answer.
  if (IS_TEST) writeFileSync(join(folder, 'uname'), 'command -p uname "$@"\n', { mode: 0o755 })
  return folder
}
