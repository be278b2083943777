import type { Diagnostic } from '../model/failure.js'
import type { ProvisionerFailure } from '../model/result.js'
import { asText, fromJson, type JsonDiagnostic } from './diagnostics.js'

interface Event {
  '@message'?: string
  type?: string
  hook?: { resource?: { addr: string }; action?: string; provisioner?: string; output?: string }
  diagnostic?: JsonDiagnostic
}

const LAST_LINES = 20
/** The plan has shown these already, and outputs are published once they are masked. */
const SILENT = new Set(['version', 'planned_change', 'resource_drift', 'outputs'])

/** Follows an apply, from its JSON events or, on versions and backends without them, from its text. */
export class ApplyEvents {
  /** The instances that were created, replacements included. */
  readonly created = new Set<string>()
  readonly diagnostics: Diagnostic[] = []
  /** The errors of the JSON events, as Terraform would print them. */
  readonly errors: string[] = []
  private readonly provisioners = new Map<string, ProvisionerFailure>()
  private readonly failed = new Set<string>()
  private inOutputs = false

  constructor(private readonly dir: string) {}

  /** Takes a line, and gives what the log should show for it. */
  read(line: string): string | undefined {
    const event = parse(line)
    if (!event) return this.readText(line)
    const { type = '', hook, diagnostic } = event
    if (diagnostic) {
      this.diagnostics.push(fromJson(diagnostic, this.dir))
      if (diagnostic.severity === 'error') this.errors.push(asText(diagnostic))
      return `\n${asText(diagnostic)}\n`
    }
    const address = hook?.resource?.addr
    if (address !== undefined) {
      if (type === 'provision_start') this.provisioning(address, hook?.provisioner ?? '')
      if (type === 'provision_progress') this.printed(address, hook?.output ?? '')
      if (type === 'provision_complete') this.provisioners.delete(address)
      if (type === 'apply_errored') this.failed.add(address)
      if (type === 'apply_complete')
        this.completed(address, hook?.action !== 'delete' && hook?.action !== 'update')
    }
    return SILENT.has(type) ? undefined : event['@message']
  }

  /**
   * The provisioners that ended their resource's work. One with `on_failure = continue` also reports an
   * error, but its resource goes on and completes.
   */
  provisionerFailures(errors: Diagnostic[]): ProvisionerFailure[] {
    const blamed = errors.some(({ summary }) =>
      /provisioner|Error running command|error executing/i.test(summary),
    )
    return [...this.provisioners.values()].filter(({ address }) => blamed || this.failed.has(address))
  }

  private readText(line: string): string | undefined {
    if (line === 'Outputs:') this.inOutputs = true
    if (this.inOutputs) return undefined
    const [, starting, provisioner] = /^(.+): Provisioning with '(.+)'\.\.\.$/.exec(line) ?? []
    if (starting && provisioner) this.provisioning(starting, provisioner)
    const [, printing, output] = /^(.+?) \([\w-]+\): (.*)$/.exec(line) ?? []
    if (printing && output !== undefined) this.printed(printing, output)
    const [, done, kind] = /^(.+?): (Creation|Destruction) complete after /.exec(line) ?? []
    if (done) this.completed(done, kind === 'Creation')
    return line
  }

  private provisioning(address: string, provisioner: string): void {
    this.provisioners.set(address, { address, provisioner, lastLines: [] })
  }

  private printed(address: string, output: string): void {
    const lines = this.provisioners.get(address)?.lastLines
    if (lines && lines.push(output) > LAST_LINES) lines.shift()
  }

  private completed(address: string, isCreation: boolean): void {
    this.provisioners.delete(address)
    if (isCreation) this.created.add(address)
  }
}

function parse(line: string): Event | undefined {
  if (!line.startsWith('{"@')) return undefined
  try {
    return JSON.parse(line) as Event
  } catch {
    return undefined
  }
}
