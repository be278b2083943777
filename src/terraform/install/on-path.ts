import { open, realpath, stat } from 'node:fs/promises'
import { devNull, tmpdir } from 'node:os'
import path from 'node:path'
import type { Env } from '../../core/context.js'
import { memoizer } from './memoize.js'
import { executable, type Product } from './products.js'

/** A file on PATH with the product's name. */
export type Candidate =
  | { path: string; version: string; /** It is named NAME-bin. */ wrapped: boolean }
  | { path: string; version?: undefined; why: string }

// The real programs have over 30 MB; the compiled launchers of tenv, Scoop and Chocolatey have a few.
const MIN_PROGRAM_SIZE = 15 * 2 ** 20
const EXECUTABLE_HEADER = /^(7f454c46|4d5a|cffaedfe|cafebabe)/

const probes = memoizer<Candidate>()

/** In PATH's order. A file is only run for its version when the caller reads that far. */
export async function* candidatesOnPath(product: Product, env: Env): AsyncGenerator<Candidate> {
  const name = Object.keys(env).find((key) => key === 'PATH' || (path.sep === '\\' && /^path$/i.test(key)))
  // A relative entry would run a file of the checkout.
  const dirs = (env[name ?? 'PATH'] ?? '').split(path.delimiter).filter((dir) => path.isAbsolute(dir))
  for (const dir of new Set(dirs)) {
    // setup-terraform and setup-opentofu move the program to NAME-bin, and put a script in its place.
    for (const suffix of ['', '-bin']) {
      const file = path.join(dir, executable(product.binary + suffix))
      const found = await stat(file).catch(() => undefined)
      if (!found?.isFile()) continue
      yield await probes([file, found.ino, found.mtimeMs], () => probe(product, file, env))
    }
  }
}

async function probe(product: Product, file: string, env: Env): Promise<Candidate> {
  try {
    if (await isLauncher(file)) return { path: file, why: 'a script or shim, not the program itself' }
    // Not @actions/exec, which cannot stop a program that hangs (see __tests__/libraries.test.ts).
    const { execFile } = await import('node:child_process')
    const { promisify } = await import('node:util')
    const { stdout } = await promisify(execFile)(file, ['--version'], {
      cwd: tmpdir(),
      // Leave out the user's settings: an update check, extra arguments or a broken configuration could make it fail.
      env: {
        CHECKPOINT_DISABLE: '1',
        TF_CLI_CONFIG_FILE: devNull,
        HOME: env.HOME ?? tmpdir(),
        APPDATA: env.APPDATA,
      },
      timeout: 30_000,
    })
    // A release that was built from source calls itself -dev.
    const version = product.banner.exec(stdout)?.[1]?.replace(/-dev$|\+.*/, '')
    if (!version) return { path: file, why: `not ${product.title}` }
    return { path: file, version, wrapped: path.basename(file) !== executable(product.binary) }
  } catch {
    return { path: file, why: 'could not be run' }
  }
}

/**
 * Whether a file is a version manager's shim. A shim picks a version by its folder and may download it, so we
 * never run one.
 */
async function isLauncher(file: string): Promise<boolean> {
  const real = await realpath(file)
  if (path.basename(path.dirname(real)) === 'shims') return true
  if (!/terraform|tofu|terragrunt/i.test(path.basename(real))) return true
  const handle = await open(real)
  try {
    const { buffer } = await handle.read(Buffer.alloc(4), 0, 4, 0)
    return !EXECUTABLE_HEADER.test(buffer.toString('hex')) || (await handle.stat()).size < MIN_PROGRAM_SIZE
  } finally {
    await handle.close()
  }
}

/** A sentence for an error message, which says why the programs on PATH were not used. */
export function describeUnused(seen: Candidate[]): string {
  const notes = seen.map((each) => `${each.path} (${each.version === undefined ? each.why : each.version})`)
  return notes.length > 0 ? ` Passed over on PATH: ${notes.join(', ')}.` : ''
}
