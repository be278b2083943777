import type { Env } from '../model/context.js'
import type { FailureReason } from '../model/failure.js'
import type { Runtime } from '../model/runtime.js'
import { isAtLeast, titleOf, type Tool } from '../model/tool.js'
import { withToolOnPath } from './environment.js'
import { failureOf } from './failures.js'
import { type Exit, launch, type Launch } from './process.js'

export type RunOptions = Partial<Omit<Launch, 'command' | 'args'>> & { signal?: AbortSignal }

/** One binary in one folder with one environment. */
export class Terraform {
  constructor(
    readonly runtime: Runtime,
    readonly tool: Tool,
    readonly dir: string,
    readonly env: Env,
  ) {}

  get title(): string {
    return titleOf(this.tool.name)
  }

  run(args: string[], { signal, env, ...options }: RunOptions = {}): Promise<Exit> {
    this.runtime.log.debug(`${this.tool.name} ${args.join(' ')} in ${options.cwd ?? this.dir}`)
    return launch(
      { ...this.runtime, signal: signal ?? this.runtime.signal },
      {
        command: this.tool.path,
        args,
        cwd: this.dir,
        env: withToolOnPath({ ...this.env, ...env }, this.tool),
        // Before 1.1 the process that we start only watches the real one, and swallows a SIGINT.
        asGroup: !isAtLeast(this.tool, '1.1'),
        ...options,
      },
    )
  }

  /** Runs a command that has to succeed, and gives its stdout. `task` follows "could not". */
  async must(args: string[], reason: FailureReason, task: string, options?: RunOptions): Promise<string> {
    const exit = await this.run(args, options)
    if (exit.code === 0) return exit.stdout
    throw failureOf(exit, {
      reason,
      what: `${this.title} could not ${task}`,
      text: exit.stderr || exit.stdout,
    })
  }
}

export function seconds(milliseconds: number): string {
  return `${Math.ceil(milliseconds / 1000)}s`
}
