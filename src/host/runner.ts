import * as core from '@actions/core'
import { FileJournal } from '../core/file-journal.js'
import type { Host } from '../core/host.js'
import { INPUT_NAMES } from '../options/inputs.js'
import { escapeCommands } from './escape-commands.js'
import type { LogSink } from './log.js'
import { publishOnRunner } from './runner-publish.js'
import { restoreInputs, saveInputs } from './saved-inputs.js'
import { createSharedHost } from './shared.js'

export interface RunnerHost extends Host {
  /** Each input as typed, indentation included; empty when it is not given. */
  inputs(): Record<string, string>
}

/** The post step's entry reads it as STATE_journal. */
const JOURNAL = 'journal'
/** The key of the saved inputs. The name ends in `journal`, so that Terraform and hooks do not get the variable. */
const KEY = 'key_of_journal'
/** The runner gives these to actions and not to `run:` steps. With them, a program could write caches and artifacts. */
const ONLY_FOR_ACTIONS = /^ACTIONS_(RUNTIME_(TOKEN|URL)|RESULTS_URL|CACHE_(URL|MODE|SERVICE_V2))$/
// GitHub shows ten warning annotations a step, and cuts long ones. Five are left for Terraform's warnings.
const OWN_ANNOTATIONS = 5
const ANNOTATION_LIMIT = 4096

export async function runnerHost(step: 'main' | 'post'): Promise<RunnerHost> {
  const shared = await createSharedHost(runnerSink(), core.setSecret)
  for (const name of Object.keys(process.env))
    if (ONLY_FOR_ACTIONS.test(name)) Reflect.deleteProperty(process.env, name)
  return {
    ...shared,
    publishesOutputs: step === 'main',
    hasPostStep: step === 'main',
    asks: false,
    confirm: () => Promise.resolve(true),
    inputs: () =>
      Object.fromEntries(INPUT_NAMES.map((name) => [name, core.getInput(name, { trimWhitespace: false })])),
    leaveForPostStep: (journal) => {
      const key = saveInputs(new FileJournal(journal), process.env)
      core.saveState(KEY, key)
      core.saveState(JOURNAL, journal)
    },
    addPath: core.addPath,
    publish: (result, options) => publishOnRunner(shared, step, result, options),
  }
}

/** Gives the post step the main step's inputs. False when that step has left nothing to do. */
export function restoreMainInputs(journal: string): boolean {
  return restoreInputs(new FileJournal(journal), core.getState(KEY), process.env)
}

function runnerSink(): LogSink {
  let annotated = 0
  return {
    info: (text) => core.info(escapeCommands(text)),
    debug: core.isDebug() ? (text) => core.debug(escapeCommands(text)) : undefined,
    warn: (text) => {
      if (text.length <= ANNOTATION_LIMIT && annotated++ < OWN_ANNOTATIONS) core.warning(escapeCommands(text))
      else core.info(escapeCommands(`Warning: ${text}`))
    },
    startGroup: (title) => core.startGroup(escapeCommands(title)),
    endGroup: core.endGroup,
  }
}
