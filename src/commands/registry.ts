import type { CommandName } from '../core/commands.js'
import { command as apply } from './apply.js'
import { command as auto } from './auto.js'
import type { Command } from './command.js'
import { command as destroy } from './destroy.js'
import { command as extend } from './extend.js'
import { command as init } from './init.js'
import { command as install } from './install.js'
import { command as list } from './list.js'
import { command as output } from './output.js'
import { command as plan } from './plan.js'
import { command as respond } from './respond.js'
import { command as sweep } from './sweep.js'
import { command as unlock } from './unlock.js'
import { command as validate } from './validate.js'

/** The commands of the action and the command line. Their texts and inputs are in core/commands.ts. */
export const REGISTRY: Record<CommandName, Command> = {
  plan,
  apply,
  destroy,
  auto,
  output,
  init,
  validate,
  install,
  list,
  sweep,
  respond,
  extend,
  unlock,
}

// Only the command line has these.
export { execCommand } from './exec.js'
export { isolateCommand } from './isolate.js'
export { summarize } from './summarize.js'
