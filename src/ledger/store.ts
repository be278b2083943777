import type { Backend, ShelfName } from '../backends/backend.js'
import { isHcp } from '../backends/hcp-workspaces.js'
import { backendOf } from '../backends/index.js'
import { text } from '../backends/settings.js'
import type { Organization } from '../hcp/organization.js'
import { completed } from '../isolation/addresses.js'
import type { Opener } from '../isolation/bare.js'
import { connect } from '../isolation/hcp-connection.js'
import type { Target } from '../isolation/target.js'
import { DEFAULT_WORKSPACE, type StateAddress } from '../model/address.js'
import { withDeadline } from '../model/deadline.js'
import { Failure, type FailureReason } from '../model/failure.js'
import { omit, pick } from '../model/json.js'
import type { Runtime } from '../model/runtime.js'
import type { LockInfo } from '../model/state.js'
import type { Site } from '../model/unit.js'
import { FileShelf } from './file-shelf.js'
import { HcpShelf } from './hcp-shelf.js'
import { HcpState } from './hcp-state.js'
import { HttpLock } from './http-lock.js'
import { HttpShelf } from './http-shelf.js'
import { HttpState } from './http-state.js'
import { Ledger } from './ledger.js'
import { refusing, type Shelf } from './shelf.js'
import { LocalState, type StoredState, WorkspaceState } from './stored-state.js'
import { type ShelfPlace, WorkspaceShelf } from './workspace-shelf.js'

/** Any address in a store, and the means to reach it. */
export type Access = Pick<Site, 'base' | 'dir' | 'env' | 'tool'>

/** How one kind of store keeps its shelves and its states. */
interface Kind {
  shelf(place: ShelfPlace): Shelf
  state(...parts: ConstructorParameters<typeof WorkspaceState>): StoredState
}

/** An address as a record keeps it. */
export function storable(address: StateAddress): StateAddress {
  const { storeSettings, stateSettings } = backendOf(address)
  return { ...address, settings: pick(address.settings, [...storeSettings, ...stateSettings]) }
}

/** One bucket, container, database or folder, with its ledger and snapshots. Every call to it has a deadline. */
export class Store {
  readonly name: string
  readonly backend: Backend
  readonly ledger: Ledger
  readonly snapshots: Shelf
  private readonly kind: Kind
  private connected?: Promise<Organization>

  constructor(
    private readonly runtime: Runtime,
    readonly access: Access,
    readonly prefix: string,
  ) {
    this.backend = backendOf(access.base)
    this.name = this.backend.store(access.base)
    this.kind = this.chooseKind()
    this.ledger = new Ledger(this.shelf('ledger', 'ledger-failed'), this.name)
    this.snapshots = this.shelf('snapshots', 'snapshot-failed')
  }

  /** A recorded address in this store. A record says which state; where and with which credentials is ours. */
  reach(recorded: StateAddress): StateAddress {
    const { base } = this.access
    const settings = { ...base.settings, ...pick(recorded.settings, this.backend.stateSettings) }
    const address = this.backend.inStore?.(base, recorded) ?? {
      ...base,
      settings,
      workspace: recorded.workspace,
    }
    // An organisation holds the states of `remote` and `cloud` alike.
    return completed(
      { ...address, type: isHcp(base) && isHcp(recorded) ? recorded.type : base.type },
      this.access,
    )
  }

  /** For a state whose own unit is not at hand. */
  async opener(): Promise<Opener> {
    return { tool: await this.access.tool(), env: this.access.env }
  }

  state(target: Target, opener: Opener, reason: FailureReason): StoredState {
    const address = target.copy?.named ?? target.address
    const ledger = (): StateAddress => this.placeOf('ledger', reason).address
    return this.kind.state(this.runtime, opener, address, { reason, ours: Boolean(target.copy), ledger })
  }

  unlock(target: Target, opener: Opener, lockId: string): Promise<void> {
    return this.state(target, opener, 'state-locked').unlock(lockId)
  }

  /** A lock with all that the store can say of it. `account` is ours, on a server that names accounts in locks. */
  async inspectLock(
    { address, location }: Target,
    { env }: Opener,
    lock: LockInfo,
  ): Promise<{ lock: LockInfo; account?: string }> {
    if (address.type !== 'http') return { lock }
    const call = { reason: 'state-locked', task: `find out who has locked ${location}` } as const
    const server = new HttpLock(this.runtime, env, address, call)
    const holder = lock.created ? undefined : await server.holder()
    return { lock: holder?.id === lock.id ? holder : lock, account: server.account }
  }

  private organization(): Promise<Organization> {
    return (this.connected ??= (async () => {
      const { base, env } = this.access
      const org = await connect(base, { tool: await this.access.tool(), env }, this.runtime.secrets)
      const call = { reason: 'ledger-failed', task: `reach ${this.name}` } as const
      org.api.limiter = (request) => withDeadline(this.runtime, call, request)
      return org
    })())
  }

  /** A store that can hold no shelf may still hold a shared state, or a base state that is not isolated. */
  private shelf(name: ShelfName, reason: FailureReason): Shelf {
    try {
      return this.kind.shelf(this.placeOf(name, reason))
    } catch (error) {
      if (error instanceof Failure) return refusing(error)
      throw error
    }
  }

  private placeOf(name: ShelfName, reason: FailureReason): ShelfPlace {
    const { base } = this.access
    const settings = this.backend.shelf(base, this.prefix, name)
    return {
      shrinksFirst: name === 'snapshots' && this.backend.deleteLeavesChunks,
      address: { type: base.type, settings, workspace: DEFAULT_WORKSPACE },
      reason,
      title: `Mayfly's ${name} in ${this.name}`,
    }
  }

  private chooseKind(): Kind {
    const { runtime, backend, access, name } = this
    if (backend.type === 'local') {
      return {
        shelf: ({ address }) => new FileShelf(text(address, 'workspace_dir'), name),
        state: (...parts) => new LocalState(name, ...parts),
      }
    }
    if (isHcp(backend)) {
      const organization = (): Promise<Organization> => this.organization()
      return {
        shelf: (place) => new HcpShelf(runtime, organization, access.base, place),
        state: (...parts) => new HcpState(organization, ...parts),
      }
    }
    // Everyone who shares the store must be able to read the ledger, whatever their states are encrypted with.
    const opener = async (): Promise<Opener> => {
      const { tool, env } = await this.opener()
      return { tool, env: { ...env, TF_ENCRYPTION: undefined } }
    }
    const [ShelfClass, StateClass] = backend.lacksWorkspaces
      ? [HttpShelf, HttpState]
      : [WorkspaceShelf, WorkspaceState]
    return {
      shelf: (place) => new ShelfClass(runtime, opener, place),
      state: (...parts) => new StateClass(...parts),
    }
  }
}

/** The stores of one step, each opened once. */
export class Stores {
  private readonly known = new Map<string, Store>()

  constructor(
    private readonly runtime: Runtime,
    private readonly prefix: string,
  ) {}

  of(access: Access): Store {
    const name = backendOf(access.base).store(access.base)
    const store = this.known.get(name) ?? new Store(this.runtime, access, this.prefix)
    this.known.set(name, store)
    return store
  }

  /** A store that a record in `from` names. It is reached with the credentials and endpoint of `from`. */
  beside(from: Store, recorded: StateAddress): Store {
    const { base } = from.access
    const backend = backendOf(recorded)
    const named = storable(recorded)
    const name = backend.store(named)
    const known = this.known.get(name)
    if (known) return known
    const given = omit(named.settings, backend.serverSettings ?? [])
    const settings = base.type === named.type ? { ...base.settings, ...given } : given
    const address = completed({ ...named, settings }, from.access)
    if (backend.serverSettings && backend.store(address) !== name) {
      throw new Failure(
        'ledger-failed',
        `${name} is not where these folders connect to. Add one of its folders to working-directory.`,
      )
    }
    return this.of({ ...from.access, base: address })
  }
}
