import type { JsonObject } from '../model/json.js'
import { pick } from '../model/json.js'
import { type StateObject, withoutKeys } from '../model/state.js'
import type { PlannedObject } from '../terraform/plan-objects.js'
import {
  type Configuration,
  expressionAt,
  isManaged,
  type Located,
  type Sources,
  typeOf,
} from './configuration.js'
import { isStateOnly, rowOf } from './types/index.js'
import { hasWord, isMarked, textAt } from './values.js'

/**
 * What the values that identify an object say about whose it is.
 *
 * - `own`: nobody else can have it. Its name is generated, or its parent is the environment's.
 * - `has-id`: its name or its parent's has the environment's ID or hash in it.
 * - `hashed`: its name is made by hashing the ID, as far as the configuration shows.
 * - `late`: it is not `own`, and only the apply can tell its name.
 * - `fixed`: it would be the same in every environment.
 */
export type Ownership = 'own' | 'has-id' | 'hashed' | 'late' | 'fixed'

export type Judged = StateObject & Partial<Pick<PlannedObject, 'unknown' | 'actions' | 'isData'>>

export interface OwnershipContext {
  configuration: Configuration
  id: string
  /** As `${mayfly.hash}` gives it. */
  hash: string
  /** The blocks whose names `unique-names` changes. */
  renamed: Set<string>
  /** The root module's variables. */
  variables: JsonObject
  /** The unit's instances, without any that it is known to share with others. */
  objects: Judged[]
  /** What the environment's other units hold. */
  elsewhere: StateObject[]
}

const STRONGEST_FIRST: Ownership[] = ['own', 'has-id', 'hashed', 'late', 'fixed']
const IDENTIFIERS = ['id', 'arn', 'self_link', 'url', 'name']
const RANDOM_VALUES = ['id', 'hex', 'dec', 'result', 'b64_url']
const HASHES = /\b(md5|sha(1|256|512)|base64sha(256|512)|uuidv5)\(/
const GENERATES = /\b(uuid|timestamp)\(|\b(terraform_data|null_resource)\.[\w-]+(\[[^\]]*\])?\.id\b/
/** The arguments of a provider block that say which server it talks to. */
const SERVER = ['host', 'hostname', 'address', 'endpoint', 'url', 'server_url', 'config_path', 'kubernetes']

export class Ownerships {
  private readonly instances: Map<string, Judged[]>
  private readonly sources = new Map<string, Sources | undefined>()

  constructor(private readonly context: OwnershipContext) {
    this.instances = new Map()
    for (const object of context.objects) {
      const block = withoutKeys(object.address)
      if (!this.instances.get(block)?.push(object)) this.instances.set(block, [object])
    }
  }

  /** For a type with no row, which attributes identify it is not known, so it is `fixed` unless `parts` is given. */
  of(object: Judged, parts = partsOf(object.type)): Ownership {
    const row = rowOf(object.type)
    if (
      isStateOnly(object.type) ||
      (row?.onExisting === 'harmless' && !takesOver(object)) ||
      this.isOnOwnServer(object)
    )
      return 'own'
    const found = parts.map(
      (path) => this.ofAttribute(object, path) ?? (path === row?.name ? 'own' : 'fixed'),
    )
    return STRONGEST_FIRST.find((ownership) => found.includes(ownership)) ?? 'fixed'
  }

  /** Undefined where the module leaves the value to the provider. */
  private ofAttribute(object: Judged, path: string): Ownership | undefined {
    const isName = path === rowOf(object.type)?.name
    // A block that is gone from the configuration has only its values to go by.
    const isOrphan = !this.context.configuration.find(object.address)
    const sources = this.sourcesOf(object, path)
    if (!sources && !isOrphan) return undefined
    const reached =
      sources?.blocks.flatMap(({ address }) => this.instances.get(address) ?? []) ?? this.context.objects
    const made = reached.filter(
      (other) => other.address !== object.address && !other.isData && makesObject(other.type),
    )
    if (sources && GENERATES.test(sources.text) && (isName || isMarked(object.unknown, path))) return 'own'
    if (isMarked(object.unknown, path)) {
      if (made.length > 0) return 'own'
      return reached.some(({ actions = [] }) => actions.includes('read') || actions.includes('create'))
        ? 'late'
        : undefined
    }

    const value = textAt(object.values, path)
    if (value === undefined || (isName && textAt(object.values, `${path}_prefix`))) return undefined
    if (made.some((other) => isRandomIn(value, other))) return 'own'
    const readsOthers = sources?.blocks.some((block) => !isManaged(block)) ?? true
    const parents = isName ? [] : [...made, ...(readsOthers ? this.context.elsewhere : [])]
    if (parents.some((parent) => makesObject(parent.type) && isIdentifierOf(value, parent))) return 'own'
    const usesId = !sources || this.usesId(sources) || this.context.renamed.has(withoutKeys(object.address))
    if (this.hasMark(value) && (usesId || (sources?.blocks.length ?? 0) > 0)) return 'has-id'
    return sources && this.usesId(sources) && HASHES.test(sources.text) ? 'hashed' : 'fixed'
  }

  /** Whether a text has the ID, also as `PR_7` or `pr7`, or the hash. */
  hasMark(text: string): boolean {
    const { id, hash } = this.context
    const lower = text.toLowerCase()
    // pr-7 is not in pr-71, and dev is not in devices.
    const joiners = /\d$/.test(id) ? /\d/ : /[a-z]/
    return (
      lower.includes(hash) ||
      ['-', '_', ''].some((joint) => hasWord(lower, id.replaceAll('-', joint), joiners))
    )
  }

  private usesId({ usesWorkspace, variables }: Sources): boolean {
    return usesWorkspace || variables.some((name) => this.hasMark(textAt(this.context.variables, name) ?? ''))
  }

  private sourcesOf({ address }: Judged, path: string): Sources | undefined {
    const { configuration } = this.context
    const key = `${withoutKeys(address)} ${path}`
    if (!this.sources.has(key)) {
      const block = configuration.find(address)
      const start = block && expressionAt(block, path)
      this.sources.set(key, start && configuration.sourcesOf(start, passesOn))
    }
    return this.sources.get(key)
  }

  /** As everything in a Kubernetes cluster or a database server that the environment makes. */
  isOnOwnServer({ provider }: Judged): boolean {
    const { configuration } = this.context
    if (!this.sources.has(provider)) {
      const found = configuration.find(provider.replace(/provider\[".*\/([^/]+)"\]/, 'provider.$1'))
      const start = found && { expression: pick(found.block.content(), SERVER), node: found.node }
      this.sources.set(provider, start && configuration.sourcesOf(start, passesOn))
    }
    const isServer = (block: Located): boolean =>
      !passesOn(block) && !isStateOnly(typeOf(block)) && this.instances.has(block.address)
    return this.sources.get(provider)?.blocks.some(isServer) ?? false
  }
}

/** The attributes that identify an object of a type with a row, the name first. */
export function partsOf(type: string): string[] {
  const { name, scope = [] } = rowOf(type) ?? {}
  return [...(name === undefined ? [] : [name]), ...scope]
}

/** Whether a create is known to succeed on an object that exists, and so to put that into the state. */
export function takesOver({ type, values }: StateObject): boolean {
  const { onExisting, takesOverIf } = rowOf(type) ?? {}
  return (
    onExisting === 'takes-over' ||
    onExisting === 'overwrites' ||
    (takesOverIf !== undefined && textAt(values, takesOverIf) === 'true')
  )
}

/** Whether a resource stands for a new object. Others set a part of a parent, or hand values on. */
function makesObject(type: string): boolean {
  if (isStateOnly(type)) return /^(random|time|tls)_/.test(type)
  const row = rowOf(type)
  if (type.startsWith('aws_default_') || row?.onExisting === 'overwrites') return false
  return !row || row.onExisting === 'harmless' || row.name !== undefined
}

function passesOn(block: Located): boolean {
  return !isManaged(block) || !makesObject(typeOf(block))
}

function isRandomIn(value: string, { type, values }: StateObject): boolean {
  if (!type.startsWith('random_')) return false
  const texts = RANDOM_VALUES.flatMap((name) => textAt(values, name) ?? [])
  return texts.some((text) => value.toLowerCase().includes(text.toLowerCase()))
}

function isIdentifierOf(value: string, { type, values }: StateObject): boolean {
  const identifiers = [...IDENTIFIERS, rowOf(type)?.name ?? 'id'].flatMap(
    (path) => textAt(values, path) ?? [],
  )
  return identifiers.some((text) => value === text || (text.includes(':') && hasWord(value, text, /[\w-]/)))
}
