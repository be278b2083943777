import { type ChildProcess, spawn } from 'node:child_process'
import { setTimeout as sleep } from 'node:timers/promises'
import { atEnd } from './cleanup.js'

/** A variable set to `undefined` is left out. */
export type Env = Record<string, string | undefined>

export interface ProcessOptions {
  cwd?: string
  /** The whole environment: nothing is inherited. */
  env?: Env
  input?: string | Buffer
}

export interface Finished {
  /** `null` when a signal ended it. */
  code: number | null
  signal: NodeJS.Signals | null
  stdout: string
  stderr: string
  /** Both streams, in the order in which they came. */
  output: string
}

/** A process that a test started. It is killed when the test file ends. */
export class Running {
  readonly done: Promise<Finished>
  readonly child: ChildProcess
  private readonly text = { stdout: '', stderr: '', output: '' }
  private ended = false

  constructor(command: string, args: string[], { cwd, env = {}, input }: ProcessOptions = {}) {
    this.child = spawn(command, args, { cwd, env })
    // A program may end without reading its input.
    this.child.stdin!.on('error', () => {}).end(input)
    for (const name of ['stdout', 'stderr'] as const) {
      this.child[name]!.setEncoding('utf8').on('data', (chunk: string) => {
        this.text[name] += chunk
        this.text.output += chunk
      })
    }
    this.done = this.finished().finally(() => (this.ended = true))
    atEnd(() => this.kill().catch(() => {}))
  }

  get output(): string {
    return this.text.output
  }

  get isRunning(): boolean {
    return !this.ended
  }

  /** To this process alone, not to its children. */
  signal(signal: NodeJS.Signals) {
    this.child.kill(signal)
  }

  kill(): Promise<Finished> {
    this.signal('SIGKILL')
    return this.done
  }

  /** Until it has printed this. Fails if it ends first. */
  async waitFor(pattern: string | RegExp) {
    const seen = () =>
      typeof pattern === 'string' ? this.output.includes(pattern) : pattern.test(this.output)
    await until(() => seen() || this.ended, `the output ${pattern}`)
    if (!seen()) throw new Error(`The process ended without printing ${pattern}:\n${this.output}`)
  }

  private finished(): Promise<Finished> {
    return new Promise((resolve, reject) => {
      this.child.on('error', reject)
      this.child.on('close', (code, signal) => resolve({ code, signal, ...this.text }))
      // Children that outlive it may hold its pipes open for good. The runner waits as long for them.
      this.child.on('exit', () => {
        const timer = setTimeout(() => this.child.stdio.forEach((pipe) => pipe?.destroy()), 5000)
        this.child.on('close', () => clearTimeout(timer))
      })
    })
  }
}

/** The result if the process succeeded; else an error with all that it printed. */
export async function succeeded<T extends { code: number | null; output: string }>(
  done: Promise<T>,
): Promise<T> {
  const result = await done
  if (result.code !== 0) throw new Error(`The process ended with code ${result.code}:\n${result.output}`)
  return result
}

/** Polls until `check` gives something truthy. The limit only keeps a broken test from hanging. */
export async function until<T>(
  check: () => T | Promise<T>,
  what = 'a condition',
  pause = 25,
): Promise<NonNullable<T>> {
  const limit = Date.now() + 240_000
  for (;;) {
    const value = await check()
    if (value) return value
    if (Date.now() > limit) throw new Error(`Gave up waiting for ${what}.`)
    await sleep(pause)
  }
}

/** Waits until whatever has been given `ttl: 1s` so far has expired. */
export const untilExpired = () => sleep(1010)
