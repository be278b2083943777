import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { type Env, type Finished, Running } from './process.js'
import { type Annotation, type Command, parseCommandFile, RunnerLog } from './runner-log.js'

export interface StepResult extends Finished {
  /** As the runner shows it: commands obeyed, masks applied. `output` is what was really printed. */
  log: string
  outputs: Record<string, string>
  /** The step summary as written, with no masks applied. */
  summary: string
  annotations: Annotation[]
  /** The messages of the annotations of each level. */
  errors: string[]
  warnings: string[]
  commands: Command[]
  /** The job's masks so far. */
  masks: string[]
  /** From GITHUB_STATE, GITHUB_ENV and GITHUB_PATH. */
  state: Record<string, string>
  exported: Record<string, string>
  addedPath: string[]
}

const FILES = ['GITHUB_OUTPUT', 'GITHUB_STATE', 'GITHUB_ENV', 'GITHUB_PATH', 'GITHUB_STEP_SUMMARY'] as const

/** One process of a job, with its command files. */
export class RunningStep {
  readonly done: Promise<StepResult>
  readonly process: Running
  private readonly log: RunnerLog
  private readonly folder: string

  constructor(
    command: string,
    args: string[],
    { cwd, env, masks, scratch }: { cwd: string; env: Env; masks: string[]; scratch: string },
    onEnd: (result: StepResult) => void,
  ) {
    this.folder = mkdtempSync(join(scratch, 'step-'))
    const files = Object.fromEntries(FILES.map((name) => [name, join(this.folder, name)]))
    for (const file of Object.values(files)) writeFileSync(file, '')
    this.log = new RunnerLog(masks, env.RUNNER_DEBUG === '1')
    this.process = new Running(command, args, { cwd, env: { ...files, ...env } })
    for (const input of [this.process.child.stdout!, this.process.child.stderr!]) {
      createInterface({ input, crlfDelay: Infinity }).on('line', (line) => this.log.read(line))
    }
    this.done = this.process.done.then((finished) => {
      const result = this.resultOf(finished, masks)
      onEnd(result)
      return result
    })
  }

  /** What the step has saved for its post step so far. */
  get state(): Record<string, string> {
    return parseCommandFile(readFileSync(join(this.folder, 'GITHUB_STATE'), 'utf8'))
  }

  /** Until the step has printed this. Fails if it ends first. */
  waitFor(pattern: string | RegExp): Promise<void> {
    return this.process.waitFor(pattern)
  }

  signal(signal: NodeJS.Signals) {
    this.process.signal(signal)
  }

  /** SIGKILL, to the step's own process. Its children live on, as they do on a runner. */
  kill(): Promise<StepResult> {
    this.signal('SIGKILL')
    return this.done
  }

  /** As the runner cancels: SIGINT, SIGTERM 7.5 s later, and a kill 2.5 s after that. */
  cancel(): Promise<StepResult> {
    this.signal('SIGINT')
    const timers = [
      setTimeout(() => this.signal('SIGTERM'), 7500),
      setTimeout(() => this.signal('SIGKILL'), 10_000),
    ]
    return this.done.finally(() => timers.forEach(clearTimeout))
  }

  private resultOf(finished: Finished, masks: string[]): StepResult {
    const read = (name: (typeof FILES)[number]) => readFileSync(join(this.folder, name), 'utf8')
    const { annotations, commands, text } = this.log
    const messages = (level: string) =>
      annotations.filter((one) => one.level === level).map((one) => one.message)
    return {
      ...finished,
      log: text,
      outputs: parseCommandFile(read('GITHUB_OUTPUT')),
      summary: read('GITHUB_STEP_SUMMARY'),
      annotations,
      errors: messages('error'),
      warnings: messages('warning'),
      commands,
      masks: [...masks],
      state: this.state,
      exported: parseCommandFile(read('GITHUB_ENV')),
      addedPath: read('GITHUB_PATH').split(/\r?\n/).filter(Boolean),
    }
  }
}
