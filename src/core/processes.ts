import { readFileSync, readlinkSync } from 'node:fs'
import { hostname, userInfo } from 'node:os'
import { digest } from './digest.js'
import { codeOf, orUndefined } from './failure.js'
import type { ProcessId } from './runtime.js'

let machine: string | undefined

/** An ID of this machine or container. Hosted runners share host names, and containers share a boot ID, so it uses both. */
export function thisMachine(): string {
  machine ??= digest(
    process.platform === 'linux'
      ? `${hostname()} ${orUndefined(() => readFileSync('/proc/sys/kernel/random/boot_id', 'utf8'))} ${orUndefined(() => readlinkSync('/proc/self/ns/pid'))}`
      : `${hostname()} ${process.env.RUNNER_NAME ?? ''}`,
    16,
  )
  return machine
}

export function identify(pid: number): ProcessId {
  return { machine: thisMachine(), pid, started: startOf(pid) ?? '' }
}

/** False for a process of another machine. */
export function isRunning(id: ProcessId): boolean {
  return id.machine === thisMachine() && id.pid > 1 && startOf(id.pid) === id.started
}

/** When the process started, in the system's own format. Undefined if it has ended, even if it is still a zombie. */
function startOf(pid: number): string | undefined {
  if (process.platform === 'linux') {
    const stat = orUndefined(() => readFileSync(`/proc/${pid}/stat`, 'utf8'))
    const fields = stat?.slice(stat.lastIndexOf(')') + 2).split(' ')
    return fields?.[0] === 'Z' ? undefined : fields?.[19]
  }
  try {
    process.kill(pid, 0)
  } catch (error) {
    if (codeOf(error) !== 'EPERM') return undefined
  }
  if (process.platform === 'win32') return ''
  // Callers are synchronous, and @actions/exec is not. Only this call needs node:child_process here, which is slow to load.
  const { execFileSync } = process.getBuiltinModule('node:child_process')
  const env = { LC_ALL: 'C', TZ: 'UTC' }
  return orUndefined(() =>
    execFileSync('/bin/ps', ['-o', 'lstart=', '-p', String(pid)], { encoding: 'utf8', env }),
  )?.trim()
}

/** `user@host`, as Terraform writes it into a lock. */
export function thisUser(): string {
  return `${orUndefined(() => userInfo().username) ?? ''}@${hostname()}`
}
