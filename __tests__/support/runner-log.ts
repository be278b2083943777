// What GitHub's runner makes of a step's output and of its command files.

export interface Annotation {
  level: 'error' | 'warning' | 'notice'
  message: string
  /** `file`, `line`, `title` and so on. */
  [property: string]: string
}

export interface Command {
  name: string
  properties: Record<string, string>
  value: string
}

const COMMANDS = new Set(
  `add-mask add-matcher add-path debug echo endgroup error group notice remove-matcher
  save-state set-env set-output stop-commands warning`.split(/\s+/),
)

export class RunnerLog {
  readonly annotations: Annotation[] = []
  /** Every command that the runner obeyed. */
  readonly commands: Command[] = []
  private readonly lines: string[] = []
  private resumeToken?: string

  /** `masks` is the job's: a mask hides a value from then on, in later steps too. */
  constructor(
    private readonly masks: string[],
    private readonly showDebug = false,
  ) {}

  get text(): string {
    return this.lines.map((line) => `${line}\n`).join('')
  }

  read(line: string) {
    const command = parseCommand(line, (name) =>
      this.resumeToken === undefined ? COMMANDS.has(name.toLowerCase()) : name === this.resumeToken,
    )
    if (!command) this.show(line)
    else if (this.resumeToken !== undefined) this.resumeToken = undefined
    else this.obey({ ...command, name: command.name.toLowerCase() })
  }

  private obey(command: Command) {
    this.commands.push(command)
    const { name, properties, value } = command
    if (name === 'stop-commands') this.resumeToken = value
    if (name === 'add-mask') {
      const parts = [value, ...value.split(/[\r\n]/).map((part) => part.trim())]
      this.masks.push(...new Set(parts.filter((part) => part.trim())))
    }
    if (name === 'error' || name === 'warning' || name === 'notice') {
      this.annotations.push({ ...properties, level: name, message: this.mask(value) })
      this.show(`##[${name}]${value}`)
    }
    if (name === 'group' || name === 'endgroup' || (name === 'debug' && this.showDebug)) {
      this.show(`##[${name}]${value}`)
    }
  }

  private show(line: string) {
    this.lines.push(this.mask(line))
  }

  /** Only the literal values. The runner also knows some encodings, on which no test should lean. */
  private mask(text: string): string {
    const longestFirst = [...this.masks].sort((a, b) => b.length - a.length)
    return longestFirst.reduce((masked, secret) => masked.replaceAll(secret, '***'), text)
  }
}

/** `::name a=b,c=d::value` after any white space, or the older `##[name a=b;c=d]value` anywhere in the line. */
function parseCommand(line: string, isKnown: (name: string) => boolean): Command | undefined {
  const forms = [
    { pattern: /^\s*::([^ ]*?)(?: (.*?))?::(.*)$/s, separator: ',' },
    { pattern: /##\[([^ \]]*)(?: ([^\]]*))?\](.*)$/s, separator: ';' },
  ]
  for (const { pattern, separator } of forms) {
    const [, name, list = '', value = ''] = pattern.exec(line) ?? []
    if (name === undefined || !isKnown(name)) continue
    const pairs = list.split(separator).flatMap((pair) => {
      const [, key, text] = /^\s*([^=]+)=(.*)$/s.exec(pair) ?? []
      return key ? [[key, unescape(text!, /%(0D|0A|3A|2C|25)/g)]] : []
    })
    return { name, properties: Object.fromEntries(pairs), value: unescape(value, /%(0D|0A|25)/g) }
  }
  return undefined
}

function unescape(text: string, escapes: RegExp): string {
  return text.replace(escapes, (escape) => decodeURIComponent(escape))
}

/** GITHUB_OUTPUT, GITHUB_STATE or GITHUB_ENV: `name=value` lines and `name<<END` blocks. */
export function parseCommandFile(text: string): Record<string, string> {
  const values: Record<string, string> = {}
  const lines = text.split(process.platform === 'win32' ? /\r?\n/ : '\n')
  for (let index = 0; index < lines.length; index++) {
    if (!lines[index]) continue
    const [, name, sign, rest] = /^(.+?)(=|<<)(.*)$/s.exec(lines[index]!) ?? []
    const end = sign === '<<' ? lines.indexOf(rest!, index + 1) : index
    if (!name || end < 0)
      throw new Error(`The runner would refuse this line of a command file: ${lines[index]}`)
    values[name] = sign === '=' ? rest! : lines.slice(index + 1, end).join('\n')
    index = end
  }
  return values
}
