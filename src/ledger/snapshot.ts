import { existsSync, readFileSync, realpathSync } from 'node:fs'
import { basename, relative, resolve, sep } from 'node:path'
import { gunzipSync, gzipSync } from 'node:zlib'
import * as z from 'zod/mini'
import { findBackend } from '../backends/index.js'
import { credentialsOf, credentialsOfReader } from '../isolation/addresses.js'
import type { Context } from '../model/context.js'
import { asFailure, Failure } from '../model/failure.js'
import type { Secrets } from '../model/log.js'
import type { Options } from '../model/options.js'
import { inWords, type Unit } from '../model/unit.js'
import { credentialsIn } from '../report/credentials.js'
import { cutOut } from './gaps.js'
import { damaged } from './seal.js'
import { selectFiles } from './snapshot-files.js'
import { terragruntOf, terragruntSchema } from './snapshot-terragrunt.js'
import { storedVariable, variableSchema, withEarlier } from './snapshot-variables.js'

const MEBIBYTE = 2 ** 20
const LARGEST = 10 * MEBIBYTE
/** Before compression. It bounds what packing and unpacking hold in memory. */
const LARGEST_RAW = 48 * MEBIBYTE

const schema = z.looseObject({
  /** All paths are relative to the workspace, with forward slashes. */
  unit: z.string(),
  /** The unit's folder and its local modules'. */
  modules: z.array(z.string()),
  /** Links to folders that modules are called through, from the link to the real folder. */
  links: z.record(z.string(), z.string()),
  files: z.array(
    z.looseObject({
      path: z.string(),
      executable: z.boolean(),
      content: z.string(),
      /** Where a credential was cut out of the content. */
      gaps: z.optional(z.array(z.number())),
    }),
  ),
  variables: z.array(variableSchema),
  /** The declared variables that the apply was given no value for. An `init` cannot know them. */
  unset: z.array(z.string()),
  /** After `init`, the user's own terraform may have been given other values than these. */
  takenBy: z.enum(['apply', 'init']),
  env: z.record(z.string(), z.string()),
  hooks: z.looseObject({ 'before-destroy': z.optional(z.string()), 'after-destroy': z.optional(z.string()) }),
  terragrunt: z.optional(terragruntSchema),
})
export type Snapshot = z.infer<typeof schema>

export interface Photographer {
  context: Context
  options: Options
  secrets: Secrets
}

export interface Taken {
  /** Compressed, and the same for the same content. */
  content: Buffer
  warnings: string[]
  /** Whether something is in it only because it is no known secret. A plan may still show it to be one. */
  mayHoldSecrets: boolean
}

const VAR_FILE = /\.tfvars(\.json)?$/
const PRIVATE = /^\.env($|\.|rc$)|\.(tfbackend|pem|key|p12|pfx)$/

/** `earlier`: for an `init`, the last apply's snapshot, whose values stay where this step has none. */
export function takeSnapshot(run: Photographer, unit: Unit, earlier?: Snapshot): Promise<Taken> {
  return pack(run, unit, earlier).catch((error: unknown) => {
    throw asFailure(error, 'snapshot-failed')
  })
}

async function pack(run: Photographer, unit: Unit, earlier: Snapshot | undefined): Promise<Taken> {
  const { context, options, secrets } = run
  const hasKey = options.snapshotKey !== undefined
  const isSafe = (text: string): boolean => hasKey || secrets.redact(text) === text
  const named = (path: string): string => relative(context.workspace, path).replaceAll(sep, '/') || '.'
  const selected = await selectFiles(unit, {
    workspace: context.workspace,
    globs: options.snapshotFiles,
    prefix: options.statePrefix,
    env: context.env,
  })

  const tooLarge: string[] = []
  const withSecrets: string[] = []
  const files: Snapshot['files'] = []
  const varFiles = new Set(unit.variables.flatMap(({ file }) => file ?? []))
  const credentials = hasKey ? [] : knownCredentials(run, unit)
  let room = LARGEST_RAW
  const rank = ([path, { size }]: [string, { size: number }]): number =>
    selected.essential.has(path) ? -1 : size
  for (const [path, { size, executable }] of [...selected.files].sort((a, b) => rank(a) - rank(b))) {
    const essential = selected.essential.has(path)
    // The values that the unit takes from var files are in `variables`, one by one.
    const isVarFile =
      (VAR_FILE.test(path) || varFiles.has(path)) && !unit.terragrunt?.sources?.read.includes(path)
    if (!hasKey && isVarFile) continue
    if ((room -= size) < 0 && !essential) {
      tooLarge.push(named(path))
      continue
    }
    const whole = essential ? readFileSync(path) : contentOf(path)
    if (!whole || isTerraformsOwn(whole)) continue
    const isPrivate = (): boolean =>
      PRIVATE.test(basename(path)) || whole.includes('PRIVATE KEY-----') || !isSafe(whole.toString('utf8'))
    if (!essential && !hasKey && isPrivate()) {
      withSecrets.push(named(path))
      continue
    }
    const { content, gaps } = cutOut(whole, essential ? credentials : [])
    files.push({
      path: named(path),
      executable,
      content: content.toString('base64'),
      gaps: gaps.length > 0 ? gaps : undefined,
    })
  }

  const hooks = Object.entries(options.hooks).filter(([name]) => name.endsWith('-destroy'))
  const takenBy = options.command === 'init' ? 'init' : 'apply'
  const variables = unit.variables.map((value) => storedVariable(value, unit, { secrets, hasKey, named }))
  const isUnset = (name: string): boolean =>
    takenBy === 'apply' && variables.every((value) => value.name !== name)
  const env = options.snapshotEnv.flatMap((name): [string, string][] =>
    context.env[name] === undefined ? [] : [[name, context.env[name]]],
  )
  const snapshot: Snapshot = {
    unit: named(unit.dir),
    modules: [...new Set(unit.tree.map(({ module }) => named(module.dir)))],
    links: Object.fromEntries(linksOf(unit).map(([link, real]) => [named(link), named(real)])),
    files,
    variables: withEarlier(variables, earlier?.variables ?? [], unit),
    unset: [...unit.module.variables.keys()].filter(isUnset),
    takenBy,
    env: { ...earlier?.env, ...Object.fromEntries(env) },
    hooks: { ...earlier?.hooks, ...Object.fromEntries(hooks.filter(([, script]) => isSafe(script))) },
    terragrunt: terragruntOf(unit, named, VAR_FILE),
  }
  const largest = findBackend(unit.base.type)?.largestSnapshot ?? LARGEST
  const content = fitted(
    snapshot,
    largest,
    (path) => selected.essential.has(resolve(context.workspace, path)),
    tooLarge,
  )

  const of = `The snapshot of ${inWords(unit.name)}`
  const withheld = snapshot.variables.flatMap(({ name, hcl }) => (hcl === undefined ? name : []))
  const warnings = [
    ...listed(
      withheld,
      (names) =>
        `${of} leaves out the secret or TF_VAR_ values of ${names}, so a destroy or sweep must be given them too. Set snapshot-key to store them.`,
    ),
    ...listed(
      withSecrets,
      (names) =>
        `${of} leaves out ${names}, which may hold secrets. A destroy takes them from its checkout. Set snapshot-key to store them.`,
    ),
    ...listed(
      files.flatMap(({ path, gaps }) => (gaps ? path : [])),
      (names) =>
        `${of} cuts the credentials out of ${names}. A destroy has them only if its checkout has the same file. Set snapshot-key to store them.`,
    ),
    ...listed(
      selected.unmatched,
      (names) =>
        `snapshot-files has ${names}, which matches no file in the workspace that a snapshot may hold.`,
    ),
    ...listed(
      hooks.flatMap(([name, script]) => (isSafe(script) ? [] : name)),
      (names) => `${of} leaves out the ${names} hook, which holds a secret. Set snapshot-key to store it.`,
    ),
    ...listed(
      tooLarge,
      (names) =>
        `${of} would be over ${size(largest)}, so it leaves out ${names}. A destroy takes them from its checkout.`,
    ),
    ...selected.leaving.map(
      ({ file, line, path }) =>
        `${named(file)}${line ? ` line ${line}` : ''} refers to ${path}, which is outside the snapshot. A destroy takes it from its checkout; list it in snapshot-files to store it.`,
    ),
  ]
  const mayHoldSecrets =
    !hasKey &&
    (Object.keys(snapshot.hooks).length > 0 ||
      unit.variables.some(({ name, origin }) => origin !== 'id' && !withheld.includes(name)) ||
      files.some(({ path }) => !selected.essential.has(resolve(context.workspace, path))))
  return { content, warnings, mayHoldSecrets }
}

export function unpack(content: Buffer, what: string): Snapshot {
  try {
    return schema.parse(
      JSON.parse(gunzipSync(content, { maxOutputLength: 4 * LARGEST_RAW }).toString('utf8')),
    )
  } catch {
    throw damaged(what)
  }
}

/** Leaves out the largest files that are not essential until the rest fits. They are last in `files`. */
function fitted(
  snapshot: Snapshot,
  largest: number,
  isEssential: (path: string) => boolean,
  tooLarge: string[],
): Buffer {
  for (;;) {
    const content = gzipSync(JSON.stringify(snapshot))
    let excess = content.length - largest
    if (excess <= 0) return content
    const count = snapshot.files.length
    for (
      let last;
      excess > 0 && (last = snapshot.files.at(-1)) && !isEssential(last.path);
      snapshot.files.pop()
    ) {
      excess -= gzipSync(last.content).length
      tooLarge.push(last.path)
    }
    if (snapshot.files.length === count) {
      throw new Failure(
        'snapshot-failed',
        `The configuration and variables of ${inWords(snapshot.unit)} alone are over a snapshot's limit of ${size(largest)}. Set snapshot to false.`,
      )
    }
  }
}

function size(bytes: number): string {
  return bytes < MEBIBYTE ? `${bytes / 1024} KiB` : `${bytes / MEBIBYTE} MiB`
}

function knownCredentials({ context, options }: Photographer, { base, tree }: Unit): string[] {
  const inReaders = tree.flatMap(({ module }) => module.readers.flatMap(credentialsOfReader))
  return [...credentialsOf(base), ...inReaders, ...credentialsIn(context.env), ...options.redact].filter(
    Boolean,
  )
}

/** A state or a saved plan, whatever its name. */
function isTerraformsOwn(content: Buffer): boolean {
  const head = content.toString('latin1', 0, 512)
  if (head.startsWith('PK')) return head.slice(30).startsWith('tfplan')
  return /^\s*\{\s*"(format_)?version":[^,]*,\s*"terraform_version":/.test(head)
}

/** Undefined for a file that we may not read, or that another unit's work has just removed. */
function contentOf(path: string): Buffer | undefined {
  try {
    return readFileSync(path)
  } catch {
    return undefined
  }
}

function linksOf({ tree }: Unit): [string, string][] {
  return tree.flatMap(({ module }) =>
    module.calls.flatMap(({ source }): [string, string][] => {
      const path = resolve(module.dir, source)
      return /^\.\.?[/\\]/.test(source) && existsSync(path) && realpathSync(path) !== path
        ? [[path, realpathSync(path)]]
        : []
    }),
  )
}

function listed(names: string[], sentence: (names: string) => string): string[] {
  const more = names.length > 10 ? ` and ${names.length - 10} more` : ''
  return names.length === 0 ? [] : [sentence(names.slice(0, 10).join(', ') + more)]
}
