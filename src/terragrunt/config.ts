import { existsSync, realpathSync, rmSync, statSync } from 'node:fs'
import { dirname, join, relative, resolve, sep } from 'node:path'
import { installTerragrunt } from '../install/index.js'
import { Failure } from '../model/failure.js'
import type { JsonObject } from '../model/json.js'
import type { Journal } from '../model/runtime.js'
import { isAtLeast } from '../model/tool.js'
import { terraformEnvironment } from '../terraform/environment.js'
import type { Exit } from '../terraform/process.js'
import type { Loader } from '../units/loader.js'
import { type Binary, Session, terragruntFailure } from './session.js'

/** What `terragrunt render` prints: a unit's configuration with its includes merged and its expressions evaluated. */
export interface Rendered {
  dependency?: Record<string, { config_path: string | null; enabled: boolean | null; skip: boolean | null }>
  dependencies?: { paths: string[] | null } | null
  terraform?: {
    source: string | null
    include_in_copy: string[] | null
    exclude_from_copy: string[] | null
    extra_arguments: Record<string, JsonObject & { commands: string[] | null }> | null
  } | null
  remote_state?: JsonObject | null
  generate?: Record<string, JsonObject> | null
  exclude?: { if: boolean; actions: string[] | null } | null
  engine?: JsonObject | null
  terraform_version_constraint?: string
  iam_role?: string
  iam_assume_role_duration?: number | null
  iam_assume_role_session_name?: string
  iam_web_identity_token?: string
}

export function configFileIn(dir: string): string | undefined {
  return ['terragrunt.hcl.json', 'terragrunt.hcl'].map((name) => join(dir, name)).find(existsSync)
}

export function isTerragrunt(dir: string): boolean {
  return configFileIn(dir) !== undefined
}

export function nameOf({ context }: Loader, path: string): string {
  return relative(context.workspace, path).replaceAll(sep, '/') || '.'
}

/** Keeps what has been found out about each folder for the rest of a step. */
export class PerStep<T> {
  private readonly steps = new WeakMap<Journal, Map<string, Promise<T>>>()

  of({ journal }: Loader, dir: string, find: () => Promise<T>): Promise<T> {
    const known = this.steps.get(journal) ?? new Map<string, Promise<T>>()
    const found = known.get(dir) ?? find()
    this.steps.set(journal, known.set(dir, found))
    return found
  }
}

const binaries = new PerStep<Binary>()
const renderings = new PerStep<Rendered>()

/** The Terragrunt for a folder; with `recorded`, that version. */
export function binaryFor(run: Loader, dir: string, recorded?: string): Promise<Binary> {
  const { options, context, log } = run
  return binaries.of(run, `${recorded ?? ''} ${dir}`, async () => {
    if (process.platform === 'win32')
      throw new Failure('bad-input', `${nameOf(run, dir)} is a Terragrunt unit. Those need Linux or macOS.`)
    const version = recorded ?? options.terragruntVersion
    const request = { version, dir, root: context.workspace, mirror: options.mirror, env: context.env }
    const binary = await installTerragrunt(request, log)
    // A build from source does not know its version.
    if (!/^\d/.test(binary.version) || isAtLeast(binary, '1.0')) return binary
    throw new Failure(
      'install-failed',
      `Terragrunt ${binary.version} is too old: Mayfly needs 1.0 or later to keep states apart. Set terragrunt-version.`,
    )
  })
}

/** Runs a command that only reads the configuration. No state is read for it: every dependency has no outputs. */
export async function inspect(run: Loader, dir: string, args: string[]): Promise<Exit> {
  const env = terraformEnvironment(run.context.env, dir)
  const session = new Session(run, { binary: await binaryFor(run, dir), args, cwd: dir, env })
  return session.finish((call) => {
    dropLockFile(call.cwd, session)
    call.answer({ stdout: call.args[0] === 'output' ? '{}' : '' })
  })
}

/** After an init, Terragrunt would copy a dependency's lock file from its working copy into the checkout. */
export function dropLockFile(cwd: string, { downloads }: Session): void {
  if (cwd.startsWith(downloads + sep)) rmSync(join(cwd, '.terraform.lock.hcl'), { force: true })
}

export function rendered(run: Loader, dir: string): Promise<Rendered> {
  return renderings.of(run, dir, () => render(run, dir))
}

export async function render(run: Loader, dir: string): Promise<Rendered> {
  const exit = await inspect(run, dir, ['render', '--json'])
  // What run_cmd prints comes first, and Terragrunt's own output may hold secrets.
  const json = exit.stdout.trimEnd().split('\n').at(-1) ?? ''
  const start = json.indexOf('{"dependenc')
  if (exit.code !== 0 || start < 0)
    throw terragruntFailure({ ...exit, stdout: '' }, 'bad-input', `read ${nameOf(run, dir)}`)
  const config = JSON.parse(json.slice(start)) as Rendered
  run.secrets.add(config.iam_web_identity_token)
  return config
}

/** The folder that a path in a unit's configuration leads to. A dependency may name the file in it. */
export function folderFrom(dir: string, path: string): string | undefined {
  const stats = statSync(resolve(dir, path), { throwIfNoEntry: false })
  return stats && realpathSync(stats.isDirectory() ? resolve(dir, path) : dirname(resolve(dir, path)))
}

/** The module's folder, if `source` is one on this machine. */
export function localSourceOf(dir: string, { terraform }: Rendered): string | undefined {
  const source = terraform?.source?.replace(/^file:\/\/|\?.*$/g, '')
  return source && !/^\w+:|^git@/.test(source) ? folderFrom(dir, source) : undefined
}

/** The enabled `dependency` blocks. `reads`: it asks for the outputs. */
export function dependenciesOf(
  dir: string,
  config: Rendered,
): { name: string; dir: string; reads: boolean }[] {
  return Object.entries(config.dependency ?? {}).flatMap(([name, { config_path: path, enabled, skip }]) => {
    const folder = enabled !== false && path ? folderFrom(dir, path) : undefined
    return folder ? [{ name, dir: folder, reads: skip !== true }] : []
  })
}
