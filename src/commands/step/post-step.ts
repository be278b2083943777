import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { asFailure, Failure } from '../../core/failure.js'
import { FileJournal } from '../../core/file-journal.js'
import type { EnvironmentInfo } from '../../core/result.js'
import { uninterruptible } from '../../core/runtime.js'
import { inWords } from '../../core/words.js'
import { restoreMainInputs, runnerHost } from '../../host/runner.js'
import { withoutHolders } from '../../ledger/record-lock.js'
import { recordName } from '../../ledger/record.js'
import type { Identity } from '../../lifecycle/identity.js'
import { listRecords, type StoredRecord, verifiedAddresses } from '../../lifecycle/record/listing.js'
import { resultOf, type Run } from '../../lifecycle/run.js'
import { foldersOf } from '../../project/folders.js'
import { readForStores } from '../../project/read.js'
import { erroredStateIn, rescueErroredState } from '../../terraform/errored-state.js'
import { failedResult } from '../command.js'
import { readInputs } from '../execute.js'
import { cleanUp } from './cleanup.js'
import { createStep, getNote } from './step.js'
import { stopMainStep } from './stopping.js'

/** Ends the main step and its Terraform, and finishes what they left: our files, its record, and a destroy that is owed. */
export async function post(journalDir: string): Promise<void> {
  if (!restoreMainInputs(journalDir)) return
  const host = await runnerHost('post')
  const { options } = await readInputs(host, host.inputs())
  const journal = new FileJournal(journalDir)
  const run = await createStep(host, options, journal, [])
  try {
    await stopMainStep(journal, host.log)
    // A main step that was still running may have finished everything itself.
    if (!existsSync(journalDir)) return
    const note = getNote(journal, 'step')
    await run.leases.endStep()
    journal.undoAll()
    if (note && !note.finished && !options.isolate) await warnOfErroredStates(run, new Date(note.started))
    if (!note?.identity) return
    // Nothing here may keep the destroy from being tried.
    if (!note.finished)
      await releaseRecords(uninterruptible(run), note.identity, new Date(note.started)).catch(
        (error: unknown) => host.log.warn(asFailure(error, 'ledger-failed').message),
      )
    const announced = getNote(journal, 'announced')
    if (!note.finished && announced) await announceKilled(run, announced)
    if (getNote(journal, 'cleanup')) await host.publish(await cleanUp(run, note.identity), options)
  } catch (error) {
    await host.publish(failedResult(options, asFailure(error, 'destroy-failed')), options)
  } finally {
    journal.remove()
  }
}

/** Only warns: whether a base state is to be overwritten is for its owner to decide. */
async function warnOfErroredStates(run: Run, started: Date): Promise<void> {
  for (const { name, dir } of (await foldersOf(run)).folders) {
    const file = erroredStateIn(dir, started)
    if (file)
      run.log.warn(
        `The state of ${inWords(name)} could not be saved, and is kept at ${file}. Push it with "terraform state push".`,
      )
  }
}

/** Ends the killed step's hold on its records, so that no later job of this run has to wait for it. */
async function releaseRecords(run: Run, identity: Identity, started: Date): Promise<void> {
  const roots = await readForStores({ ...run, options: { ...run.options, hooks: {} } }, identity.id)
  const { records } = await listRecords(run, roots, identity)
  const isOurs = ({ journal }: { journal: string }): boolean => journal === run.journal.dir
  const held = records.filter(({ record }) => record.holders.some(isOurs))
  for (const stored of held) {
    await rescueStates(run, stored, started)
    await stored.store.ledger.update(
      recordName(stored.record),
      (record) => record && withoutHolders(record, record.holders.filter(isOurs)),
    )
  }
}

/** Whatever the store says, or whether it answers, the comment must not stay at "applying". */
async function announceKilled(
  run: Pick<Run, 'announcer' | 'context' | 'options'>,
  environment: EnvironmentInfo,
): Promise<void> {
  const failure = new Failure(
    'cancelled',
    'The step was stopped before the apply had ended. The next apply goes on from what Terraform has saved.',
  )
  await run.announcer.finished(resultOf(run, { status: 'failed', failure, environment }))
}

/** Terraform writes a state that it could not save into the unit's folder. This pushes such a state to the store. */
async function rescueStates(
  run: Pick<Run, 'context' | 'keep' | 'log'>,
  stored: StoredRecord,
  started: Date,
): Promise<void> {
  const { store, record } = stored
  for (const unit of record.units.filter(({ applied }) => applied)) {
    const { target } = verifiedAddresses(stored, unit)
    const push = async (file: string): Promise<void> =>
      store.state(target, await store.toolEnvironment(), 'apply-failed').push(file)
    const rescue = await rescueErroredState(resolve(run.context.workspace, unit.directory), started, {
      location: target.location,
      push,
      makeRescueFolder: () => run.keep(),
    })
    if (rescue) run.log.warn(rescue.message)
  }
}
