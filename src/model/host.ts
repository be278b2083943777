import type { Context, Owners } from './context.js'
import type { Log, Secrets } from './log.js'
import type { Options } from './options.js'
import type { EnvironmentInfo, Result } from './result.js'

/** Keeps a pull request's comment and deployment up to date. Trouble is a warning; nothing here throws. */
export interface Announcer {
  applying(environment: EnvironmentInfo): Promise<void>
  /** For an environment that a sweep or the post step ended; `publish` announces the step's own result. */
  finished(result: Result): Promise<void>
}

/** What a command needs of the place that it runs in: a GitHub runner, or a terminal. */
export interface Host {
  context: Context
  log: Log
  secrets: Secrets
  /** What `log.warn` has been given so far, each once. */
  warnings(): string[]
  /** A folder for private files, which outlives the step: RUNNER_TEMP, or the system's. */
  temp: string
  /** Whether `publish` gives the outputs, and with them the paths of the plans' files. */
  publishesOutputs: boolean
  /** Whether a post step follows. */
  hasPostStep: boolean
  /** Hands the post step the folder of this step's journal. */
  leaveForPostStep(journal: string): void
  /** Puts a folder on the PATH of later steps; a terminal can only say where it is. */
  addPath(dir: string): void
  /** True at once unless a person is at a terminal and gave no `--yes`. */
  confirm(question: string): Promise<boolean>
  /** Whether `confirm` will really ask. */
  asks: boolean
  /** This and `announcer` also hide the secrets among the options, so get one before logging anything. */
  owners(options: Options): Owners
  announcer(options: Options): Announcer
  /** Outputs, summary, annotations, comment, deployment and the exit code. */
  publish(result: Result, options: Options): Promise<void>
}
