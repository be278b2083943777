#!/usr/bin/env node
import manifest from '../../../package.json' with { type: 'json' }
import { asFailure } from '../../core/failure.js'
import { terminalHost } from '../../host/terminal.js'
import { parseFlags } from '../../options/flags.js'
import { BadUsage, failedResult } from '../command.js'
import { execute, readInputs } from '../execute.js'

const BAD_USAGE = 2

await run()

async function run(): Promise<void> {
  const invocation = parseFlags(process.argv.slice(2))
  if (invocation.kind === 'help') return void process.stdout.write(`${invocation.text.trimEnd()}\n`)
  if (invocation.kind === 'version') return void process.stdout.write(`${manifest.version}\n`)
  if (invocation.kind === 'usage') {
    process.stderr.write(
      `${invocation.problems.join('\n')}\nRun "mayfly --help" for the commands and their flags.\n`,
    )
    process.exitCode = BAD_USAGE
    return
  }
  if (invocation.kind === 'exec') {
    const command = (await import('../registry.js')).execCommand(invocation.program)
    const host = await terminalHost({ json: false, yes: true, runsProgram: true })
    const { failure, exitCode = 1 } = await execute(host, invocation.given, { name: 'exec', command })
    process.exitCode = failure instanceof BadUsage ? BAD_USAGE : exitCode
    return
  }
  const host = await terminalHost({ json: invocation.json, yes: invocation.kind === 'run' && invocation.yes })
  if (invocation.kind === 'setup') {
    process.exitCode = await (await import('../setup.js')).setupCommand(host, invocation)
    return
  }
  if (invocation.kind === 'summarize') {
    const { summarize } = await import('../registry.js')
    const { options } = await readInputs(host, { command: 'plan', comment: 'none' })
    const result = await summarize(invocation.file, host.secrets).catch((error: unknown) =>
      failedResult({ command: 'summarize' }, asFailure(error, 'plan-failed')),
    )
    if (invocation.json || result.failure) return host.publish(result, options)
    return host.printMarkdown(result, options)
  }
  const result = await (invocation.kind === 'isolate'
    ? execute(
        host,
        { ...invocation.given, 'environment-id': invocation.id },
        { name: 'isolate', command: (await import('../registry.js')).isolateCommand(invocation) },
      )
    : execute(host, invocation.given))
  if (result.failure instanceof BadUsage) process.exitCode = BAD_USAGE
}
