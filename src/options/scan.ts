import { parseArgs } from 'node:util'
import { INIT_ARGUMENTS, PLAN_ARGUMENTS } from './arguments.js'
import { TERMINAL_FLAGS } from './commands.js'
import { INPUTS, type NamedInput } from './inputs.js'
import { didYouMean, quoted } from './suggest.js'

/** A command line taken apart, before it is known which command it is for. */
export interface Scan {
  /** By input name. */
  given: Record<string, string>
  /** The flags that are not inputs. */
  switches: Set<string>
  exclude: string[]
  positionals: string[]
  problems: string[]
}

const BY_NAME = new Map(INPUTS.map((input) => [input.name, input]))
const FLAGS = [...BY_NAME.keys(), ...Object.keys(TERMINAL_FLAGS)].map((name) => `--${name}`)
const SHORTS = new RegExp(
  `^-[${Object.values(TERMINAL_FLAGS)
    .map(({ short }) => short)
    .join('')}]+$`,
)

/** What people type from habit, mostly Terraform's, and what does that here. */
const HABITS = new Map<string, string>([
  ...Object.keys(INIT_ARGUMENTS).map((name) => [name, `--init-args ${name}`] as const),
  ...Object.keys(PLAN_ARGUMENTS).map((name) => [name, `--plan-args ${name}`] as const),
  ['-auto-approve', '--yes'],
  ['-chdir', '--working-directory'],
  ['-dir', '--working-directory'],
  ['-env', '--environment-id'],
  ['-id', '--environment-id'],
  ['-var', '--variables'],
])

const OPTIONS: Record<string, { type: 'string' | 'boolean'; short?: string }> = {}
for (const { name, kind } of INPUTS) OPTIONS[name] = { type: kind.shape === 'switch' ? 'boolean' : 'string' }
for (const [name, { short }] of Object.entries(TERMINAL_FLAGS)) {
  OPTIONS[name] = { type: 'boolean', ...(short && { short }) }
}

export function scan(argv: string[]): Scan {
  // Strict mode would stop at the first mistake, and refuse a value that starts with a dash.
  const { tokens } = parseArgs({ args: argv, options: OPTIONS, strict: false, tokens: true })
  const found: Scan = { given: {}, switches: new Set(), exclude: [], positionals: [], problems: [] }
  const takeIf = (pattern: RegExp): string | undefined => {
    const next = tokens[0]
    if (next?.kind !== 'positional' || !pattern.test(next.value)) return undefined
    tokens.shift()
    return next.value
  }

  for (let token = tokens.shift(); token; token = tokens.shift()) {
    if (token.kind === 'positional') found.positionals.push(token.value)
    if (token.kind !== 'option') continue
    const typed = argv[token.index]?.split('=')[0] ?? ''
    const isWellFormed = typed.startsWith('--') || SHORTS.test(argv[token.index] ?? '')
    const input = isWellFormed ? BY_NAME.get(token.name) : undefined
    const negated = token.name.startsWith('no-') ? BY_NAME.get(token.name.slice(3)) : undefined

    if (input?.kind.shape === 'switch') {
      // An empty word, from an unset shell variable, is taken too, and is then refused.
      give(found, input, token.value ?? takeIf(/^(true|false|)$/i) ?? 'true')
    } else if (input) {
      give(found, input, token.value)
    } else if (negated?.kind.shape === 'switch' && token.value === undefined) {
      give(found, negated, 'false')
    } else if (isWellFormed && token.name === 'exclude') {
      found.switches.add('exclude')
      for (let name = token.value ?? takeIf(/^/); name !== undefined; name = takeIf(/^/))
        found.exclude.push(name)
    } else if (isWellFormed && Object.hasOwn(TERMINAL_FLAGS, token.name)) {
      if (token.value === undefined) found.switches.add(token.name)
      else found.problems.push(`${typed} takes no value.`)
    } else {
      found.problems.push(`${quoted(typed)} is not a flag.${adviceOn(typed)}`)
      while (tokens[0]?.index === token.index) tokens.shift()
    }
  }
  return found
}

function adviceOn(typed: string): string {
  const long = typed.replace(/^-+/, '--')
  const habit = FLAGS.includes(long) ? undefined : HABITS.get(long.slice(1))
  return habit ? ` Did you mean ${habit}?` : didYouMean(long, FLAGS)
}

function give({ given, problems }: Scan, { name, kind }: NamedInput, value: string | undefined): void {
  const earlier = given[name]
  const isNextFlag = !name.endsWith('-args') && /^(--[a-z][a-z-]*(=|$)|-[hy]$)/.test(value ?? '')
  if (value === undefined || isNextFlag || (kind.shape === 'switch' && value.trim() === '')) {
    problems.push(`--${name} needs a value: ${kind.placeholder}.`)
  } else if (earlier === undefined) {
    given[name] = value
  } else if (kind.shape === 'lines') {
    given[name] = `${earlier}\n${value}`
  } else if (earlier !== value) {
    problems.push(`--${name} is given twice, with different values. Give it once.`)
  }
}
