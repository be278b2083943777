import { resolve } from 'node:path'
import type { Diagnostic } from '../model/failure.js'
import type { LockInfo } from '../model/state.js'

/** A diagnostic of `apply -json` and `validate -json`. */
export interface JsonDiagnostic {
  severity: string
  summary: string
  detail?: string
  address?: string
  range?: { filename: string; start: { line: number } }
  snippet?: {
    context?: string | null
    code: string
    start_line: number
    values?: { traversal: string; statement: string }[]
  }
}

export function fromJson(found: JsonDiagnostic, dir: string): Diagnostic {
  return {
    severity: found.severity === 'error' ? 'error' : 'warning',
    summary: found.summary,
    detail: found.detail?.trim() || undefined,
    address: found.address,
    file: found.range && resolve(dir, found.range.filename),
    line: found.range?.start.line,
  }
}

/** As Terraform would have printed it without `-json`. */
export function asText({ severity, summary, detail, address, range, snippet }: JsonDiagnostic): string {
  const place = [
    address && `  with ${address},`,
    range &&
      `  on ${range.filename} line ${range.start.line}${snippet?.context ? `, in ${snippet.context}` : ''}:`,
    snippet?.code
      .split('\n')
      .map((line, index) => `${String(snippet.start_line + index).padStart(4)}: ${line}`)
      .join('\n'),
    ...(snippet?.values ?? []).map(({ traversal, statement }) => `    ${traversal} ${statement}`),
  ]
  const heading = `${severity === 'error' ? 'Error' : 'Warning'}: ${summary}`
  return [heading, place.filter(Boolean).join('\n'), detail?.trim()].filter(Boolean).join('\n\n')
}

const HEADING = /^(Error|Warning): (.*)$/m
/** What follows the last warning on stdout. */
const TRAILER = /^(─{20}|-{40}|(Terraform|OpenTofu) has been successfully|Success!)/m

/** The diagnostics in Terraform's plain text. They place annotations and add hints; nothing rests on them. */
export function fromText(text: string, dir: string): Diagnostic[] {
  const parts = text.replaceAll('\r\n', '\n').split(HEADING).slice(1)
  const found: Diagnostic[] = []
  for (let index = 0; index < parts.length; index += 3) {
    const [kind, summary = '', rest = ''] = parts.slice(index, index + 3)
    const [body = ''] = rest.split(TRAILER)
    const place = /^ {2}on (.+?) line (\d+)(?:,.*|):$/m.exec(body)
    const address = /^ {2}with (.+),$/m.exec(body)?.[1]
    const detail = (place ?? address) ? body.replace(/^\n+(?: {2}.*\n|\d+: .*\n| \d+: .*\n)+/, '') : body
    found.push({
      severity: kind === 'Error' ? 'error' : 'warning',
      summary,
      detail: detail.trim() || undefined,
      address,
      file: place?.[1] === undefined || place[1].startsWith('<') ? undefined : resolve(dir, place[1]),
      line: place ? Number(place[2]) : undefined,
    })
  }
  return found
}

export function isLockError(text: string): boolean {
  return /Error (acquiring the|locking) state|failed to lock .*state|Lock Info:/i.test(text)
}

/** Who holds the lock that an error is about. */
export function lockIn(text: string): LockInfo | undefined {
  const block = text.slice(Math.max(text.lastIndexOf('Lock Info:'), 0))
  const field = (name: string): string =>
    new RegExp(`^\\s*${name}:[ \\t]*(.*)$`, 'm').exec(block)?.[1]?.trim() ?? ''
  if (!text.includes('Lock Info:') || !field('ID')) return undefined
  // HCP Terraform does not say who has a lock, so there Terraform prints the details of its own request.
  if (/\(lock\s+ID:\s+"[\w-]+\/[\w-]+"\)/.test(text)) return undefined
  const time = /^(\S+) (\d\d:\d\d:\d\d)(\.\d{1,3})?\d* ([+-]\d\d)(\d\d)/.exec(field('Created'))
  const created = time ? new Date(`${time[1]}T${time[2]}${time[3] ?? ''}${time[4]}:${time[5]}`) : undefined
  return {
    id: field('ID'),
    who: field('Who'),
    operation: field('Operation').replace(/^OperationType/, ''),
    created,
  }
}
