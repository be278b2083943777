// After `init`, the user's own terraform may apply a new commit, or only look at the state or unlock it. So what
// init finds on an applied unit waits beside the last apply's, and takes its place once the state has changed.
import { isEncrypted, type Opener } from '../isolation/bare.js'
import type { Target } from '../isolation/target.js'
import type { Claim } from '../ledger/claim.js'
import { pendingSnapshotName, type RecordUnit, snapshotName } from '../ledger/record.js'
import { isEncryptedSnapshot, seal, unseal } from '../ledger/seal.js'
import { type Snapshot, takeSnapshot, unpack } from '../ledger/snapshot.js'
import { digest } from '../model/digest.js'
import { orElse } from '../model/failure.js'
import { type Downloaded, inWords } from '../model/unit.js'
import type { Job } from '../step/initialise.js'
import type { Run } from '../step/run.js'
import { originsOf } from '../units/given.js'
import { newUnit, stateOf } from './recording.js'

/** Notes what a destroy will need if the steps after this `init` change the state. `readers` are init's own. */
export async function notePending(
  run: Run,
  { unit, target }: Job,
  claim: Claim,
  { readers, downloaded }: { readers: RecordUnit['readers']; downloaded: Downloaded },
): Promise<void> {
  const { snapshot, snapshotKey } = run.options
  const state = stateOf(target)
  // An encrypted state opens only with its module, so it has no version here, and always counts as changed.
  const stateVersion = isEncrypted(unit) ? undefined : await versionOf(claim, target, unit)
  if (stateVersion === undefined || stateVersion !== claim.unit(state)?.pending?.stateVersion)
    await promote(claim, state)

  const name = snapshotName(claim.record, state)
  const what = `The snapshot of ${inWords(unit.name)}`
  const stored = claim.unit(state)?.snapshot ? (await claim.store.snapshots.read(name))?.text : undefined
  if (snapshot && snapshotKey === undefined && stored !== undefined && isEncryptedSnapshot(stored)) {
    return run.log.warn(
      `${what} is encrypted, so it stays as it is. If you go on to apply other code or values, pass snapshot-key to init.`,
    )
  }
  const earlier = snapshot && stored !== undefined ? await opened(run, stored, name, what) : undefined
  const taken = snapshot ? await takeSnapshot(run, unit, earlier, downloaded) : undefined
  for (const warning of taken?.warnings ?? []) run.log.warn(warning)

  const { directory, tool, keepWorkspace } = newUnit(unit, target)
  await claim.updateUnit(state, (recorded) => {
    const copies = { ...recorded.readers.copies, ...readers.copies }
    const read = recorded.readers.read.filter(({ source }) => source === 'copy')
    const pins = { ...readers, copies, read }
    const given = { ...recorded.given, ...originsOf(unit) }
    recorded.pending = { stateVersion, directory, tool, keepWorkspace, snapshot, given, readers: pins }
  })
  // Sealed for the name that it is to have, so that whoever puts it there needs no key.
  if (taken)
    await claim.storeSnapshot(
      pendingSnapshotName(claim.record, state),
      await seal(taken.content, name, snapshotKey),
    )
}

/** Decides before a destroy, whose own changes to the state must not count. */
export async function settlePending(claim: Claim, target: Target): Promise<void> {
  const state = stateOf(target)
  const { pending } = claim.unit(state) ?? {}
  if (!pending) return
  const isSame =
    pending.stateVersion !== undefined &&
    pending.stateVersion === (await versionOf(claim, target, await claim.store.opener()))
  await (isSame ? dropPending : promote)(claim, state)
}

export async function dropPending(claim: Claim, state: string): Promise<void> {
  if (!claim.unit(state)?.pending) return
  await claim.store.snapshots.remove(pendingSnapshotName(claim.record, state))
  await claim.updateUnit(state, (unit) => delete unit.pending)
}

/** The record is written last, so that after a crash at any point this can be done again. */
async function promote(claim: Claim, state: string): Promise<void> {
  const { pending } = claim.unit(state) ?? {}
  if (!pending) return
  const { snapshots } = claim.store
  const [from, to] = [pendingSnapshotName(claim.record, state), snapshotName(claim.record, state)]
  const text = pending.snapshot ? (await snapshots.read(from))?.text : undefined
  if (text) await snapshots.overwrite(to, text)
  await snapshots.remove(from)
  await claim.updateUnit(state, (unit) => {
    const { directory, tool, keepWorkspace, snapshot, given, readers } = pending
    Object.assign(unit, { directory, tool, keepWorkspace, snapshot, given, readers })
    // The user's own terraform has changed the state, with no check for collisions.
    delete unit.unchecked
    delete unit.pending
  })
}

/** A digest, since the lineage keys the record's `inputs` and so must stay out of it. */
async function versionOf({ store }: Claim, target: Target, { tool, env }: Opener): Promise<string> {
  const state = await store.state(target, { tool, env }, 'ledger-failed').pull()
  return state ? digest(`${state.lineage} ${state.serial}`) : 'none'
}

function opened(run: Run, text: string, name: string, what: string): Promise<Snapshot | undefined> {
  return unseal(text, name, run.options.snapshotKey, what)
    .then((content) => unpack(content, what))
    .catch(
      orElse(
        () =>
          void run.log.warn(
            `${what} is damaged or has another key, or none, so init cannot keep its variables. If you go on to change the state, give init all of them.`,
          ),
      ),
    )
}
