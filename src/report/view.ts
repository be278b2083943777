import { isObject, type Json } from '../core/json.js'

// An `import` of node:util would load all that it offers, such as worker threads, at the start of every step.
const { stripVTControlCharacters } = process.getBuiltinModule('node:util')

/** What a rendering needs besides the result. */
export interface View {
  redact(text: string): string
  /** Absolute. */
  workspace: string
  runUrl?: string
  /** The name of the Terraform output that holds the environment's URL. */
  urlOutput: string
}

// Control characters, halves of surrogate pairs, and the marks that reverse the direction of text.
const UNPRINTABLE = /(?![\n\t])[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu

/** Untrusted text without secrets or control characters. Call it before escaping or cutting, which disguise secrets. */
export function printable(text: string, view: Pick<View, 'redact'>): string {
  const redacted = view.redact(text)
  const cleaned = stripVTControlCharacters(redacted).replace(/\r\n?/g, '\n').replace(UNPRINTABLE, '')
  // Taking out a colour code can join the halves of a secret.
  return cleaned === redacted ? cleaned : view.redact(cleaned)
}

/** The same, on one line. */
export function printableLine(text: string, view: Pick<View, 'redact'>): string {
  const lines = printable(text, view)
  if (!/[\n\t]/.test(lines)) return lines
  const parts = lines.split(/[\n\t]/).map((part) => part.trim())
  return view.redact(parts.filter(Boolean).join(' '))
}

/** Redacts the keys and values in a JSON value. A number that holds a secret becomes a string. */
export function redactJson(value: Json, view: View): Json {
  if (Array.isArray(value)) return value.map((item) => redactJson(item, view))
  if (isObject(value)) {
    const entries = Object.entries(value).map(([key, item]) => [view.redact(key), redactJson(item, view)])
    return Object.fromEntries(entries) as Json
  }
  if (value === null || typeof value === 'boolean') return value
  const redacted = view.redact(String(value))
  return redacted === String(value) ? value : redacted
}

const CUT = '… (cut)'

/** At most `length` characters, saying so when some are missing. The text must be redacted first. */
export function clip(text: string, length: number): string {
  if (text.length <= length) return text
  return text.slice(0, length - CUT.length).replace(/[\ud800-\udbff]$/, '') + CUT
}
