import { existsSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { isBlank } from '../deploy/settle.js'
import { toolFor } from '../install/tool-for.js'
import type { Opener } from '../isolation/bare.js'
import { isSafeToGuess } from '../isolation/readers.js'
import type { Target } from '../isolation/target.js'
import type { Claim } from '../ledger/claim.js'
import { type RecordUnit, snapshotName } from '../ledger/record.js'
import { damaged, unseal } from '../ledger/seal.js'
import { stateFile } from '../ledger/shelf.js'
import { type Snapshot, unpack } from '../ledger/snapshot.js'
import type { StateAddress } from '../model/address.js'
import { Failure, orElse } from '../model/failure.js'
import type { UnitResult } from '../model/result.js'
import type { Tool } from '../model/tool.js'
import { asSubject, inWords, type Unit } from '../model/unit.js'
import { folderAt } from '../stack/folders.js'
import { prepareDestroy } from '../names/before-destroy.js'
import { forcesDestroy } from '../step/force-destroy.js'
import { runHook } from '../step/hooks.js'
import { pastStaleLock } from '../step/locks.js'
import { warningOfLost } from '../step/provisioners.js'
import type { Run } from '../step/run.js'
import { terraformEnvironment } from '../terraform/environment.js'
import { isTerragrunt } from '../terragrunt/config.js'
import { gitFactsOf } from '../terragrunt/repository.js'
import { loadTerragruntUnit, readTerragruntAddress } from '../terragrunt/site.js'
import { givenAgain } from '../units/given.js'
import { readFolder } from '../units/site.js'
import { loadUnit, restoreUnit } from '../units/unit.js'
import { Destruction } from './destruction.js'
import { Opening } from './opening.js'
import { pinnedReaders } from './pins.js'

/** A recorded unit whose addresses have been worked out afresh. */
export interface Doomed {
  claim: Claim
  recorded: RecordUnit
  base: StateAddress
  target: Target
}

/**
 * Destroys a unit's resources, and removes its state once that is empty. `existing`: the base states of which the
 * environment still has copies. A failure of `after-destroy` is returned, since the unit is gone all the same.
 */
export async function destroyUnit(
  run: Run,
  doomed: Doomed,
  result: UnitResult,
  existing: Set<string>,
): Promise<Failure | undefined> {
  const { claim, recorded, target } = doomed
  const tool = await recordedTool(run, doomed)
  result.tool = { name: tool.name, version: tool.version }
  let opener: Opener = { tool, env: claim.store.access.env }
  let stored = claim.store.state(target, opener, 'destroy-failed')
  // An encrypted state opens only with its module.
  const state = await stored.pull().catch(orElse(() => 'closed' as const))
  const lost =
    state === 'closed'
      ? undefined
      : warningOfLost(recorded.directory, recorded.creating, state?.instances ?? [])
  if (lost) run.log.warn(lost)
  // The record has provisioners once an apply has saved a state.
  if (!state && recorded.provisioners && recorded.creating.length === 0) {
    run.log.warn(
      `${asSubject(recorded.directory)} was applied, but ${target.location} does not exist. Unless an earlier destroy removed it, ` +
        `its resources may still exist: look for the state in the store's history.`,
    )
  }

  let hookFailure: Failure | undefined
  if (state === 'closed' || !isBlank(state)) {
    const { unit, hooks, downloads } = await load(run, doomed, tool)
    const policy = { ...pinnedReaders(recorded, doomed.base), existing }
    const job = { unit, target, policy, claim, result }
    const forced = forcesDestroy(run.options, claim, recorded)
    await using open = await new Opening(run, job, { recorded, downloads, forced }).open()
    await runHook(run, 'before-destroy', open, hooks['before-destroy'])
    await prepareDestroy(run, job, open)
    // On some backends, reading a copy that is gone would create it again.
    const blind = [...policy.copies].some(
      ([location, { type }]) => !existing.has(location) && !isSafeToGuess(type),
    )
    await new Destruction(run, job, open, { recorded, blind }).carryOut()
    const afterwards = async (): Promise<void> => {
      await open.terragrunt?.conclude()
      await runHook(run, 'after-destroy', open, hooks['after-destroy'])
    }
    hookFailure = await afterwards().then(
      () => undefined,
      orElse((failure) => failure),
    )
    opener = open.unit
    if (open.unit.module.encryption !== undefined)
      stored = claim.store.state(target, opener, 'destroy-failed')
  }
  const lockable = { target, unit: opener, claim }
  // Terraform locks a state before there is one, so a lock may be all that a killed step left.
  if (!state && claim.mayBeLocked) {
    const file = join(run.journal.scratch('state'), 'empty.tfstate')
    writeFileSync(file, stateFile(undefined))
    // What kept the apply from creating a state must not also keep the record alive.
    await pastStaleLock(run, lockable, () => stored.push(file)).catch(
      orElse((failure) => (failure.reason === 'state-locked' ? Promise.reject(failure) : undefined)),
    )
  }
  await pastStaleLock(run, lockable, () => stored.remove())
  result.status =
    recorded.applied || !isBlank(state === 'closed' ? undefined : state) ? 'destroyed' : 'absent'
  return hookFailure
}

/** The version that applied it. If that cannot be had, another is better than an environment that stays. */
async function recordedTool(run: Run, { claim: { store }, recorded }: Doomed): Promise<Tool> {
  const { dir } = store.access
  return toolFor(run, dir, () => readFolder(run, dir), recorded.tool).catch(async (error: unknown) => {
    const other = await store.access.tool().catch(() => undefined)
    if (!(error instanceof Failure) || other?.name !== recorded.tool.name) throw error
    run.log.warn(
      `${asSubject(recorded.directory)} was applied with version ${recorded.tool.version}, which could not be installed, so ${other.version} destroys it. ${error.message}`,
    )
    return other
  })
}

async function load(
  run: Run,
  { claim, recorded, base }: Doomed,
  tool: Tool,
): Promise<{ unit: Unit } & Pick<Snapshot, 'hooks' | 'downloads'>> {
  const { options, context } = run
  const folder = {
    ...folderAt(context, resolve(context.workspace, recorded.directory)),
    name: recorded.directory,
  }
  if (recorded.snapshot && options.snapshot) {
    const [name, what] = [
      snapshotName(claim.record, recorded.state),
      `The snapshot of ${inWords(recorded.directory)} in ${claim.store.name}`,
    ]
    const text = (await claim.store.snapshots.read(name))?.text
    if (text === undefined) throw damaged(what)
    const snapshot = unpack(await unseal(text, name, options.snapshotKey, what), what)
    // The first release stored nothing of git, but its record has the commit.
    if (snapshot.terragrunt) {
      snapshot.terragrunt.git ??= {
        commit: claim.record.commit,
        origin: (await gitFactsOf(context.workspace, context.env)).origin,
      }
    }
    return {
      downloads: snapshot.downloads,
      unit: await restoreUnit(run, snapshot, { folder, id: claim.record.id, base, tool }),
      hooks: { ...snapshot.hooks, ...options.hooks },
    }
  }
  const own = { ...run, options: { ...options, tool: tool.name } }
  if (isTerragrunt(folder.dir)) {
    const site = { ...(await readTerragruntAddress(own, folder)), base, tool: () => Promise.resolve(tool) }
    return {
      unit: givenAgain(await loadTerragruntUnit(own, site, claim.record.id), recorded.given),
      hooks: options.hooks,
    }
  }
  const module = existsSync(folder.dir) ? await readFolder(own, folder.dir) : undefined
  if (!module?.files.length) {
    throw new Failure(
      'destroy-failed',
      `${asSubject(recorded.directory)} has no snapshot and is not in this checkout. Destroy it from a checkout of the commit that applied it${claim.record.commit ? `, ${claim.record.commit}` : ''}.`,
    )
  }
  const site = {
    ...folder,
    module,
    base,
    namesState: true,
    env: terraformEnvironment(run.env, folder.dir),
    tool: () => Promise.resolve(tool),
  }
  return {
    unit: givenAgain(await loadUnit(own, site, claim.record.id), recorded.given),
    hooks: options.hooks,
  }
}
