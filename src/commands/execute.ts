import type { CommandName, TerminalCommandName } from '../core/commands.js'
import { asFailure } from '../core/failure.js'
import type { Host } from '../core/host.js'
import type { Result } from '../core/result.js'
import { parseOptions } from '../options/parse.js'
import { type Command, failedResult } from './command.js'
import { command as install } from './install.js'

/** An install from the cache should take next to no time, so it does not wait for the other commands to load. */
const LOADED: Partial<Record<CommandName, Command>> = { install }

/** Parses the inputs, and masks those that are secrets before anything is logged. */
export async function readInputs(host: Host, given: Record<string, string>): ReturnType<typeof parseOptions> {
  const parsed = await parseOptions(given, host.context.env)
  host.owners(parsed.options)
  return parsed
}

/** One step, from its inputs as typed to its published result. `instead` replaces the command that they name. */
export async function execute(
  host: Host,
  given: Record<string, string>,
  instead?: { name: TerminalCommandName; command: Command },
): Promise<Result> {
  const { options, problems } = await readInputs(host, given)
  const command =
    instead?.command ?? LOADED[options.command] ?? (await import('./registry.js')).REGISTRY[options.command]
  const result = await command
    .execute(host, options, problems)
    .catch((error: unknown) => failedResult(options, asFailure(error, command.failsWith)))
  await host.publish(instead ? { ...result, command: instead.name } : result, options)
  return result
}
