import { didYouMean, either, quoted } from './suggest.js'

/** Why a value cannot be used. The message follows the input's name. */
export class BadValue extends Error {}

/** How one kind of input is read. */
export interface Kind<T> {
  /** Stands for the value in help and in the reference. */
  placeholder: string
  /** On the command line a `switch` needs no value, and a flag for `lines` may repeat. */
  shape?: 'switch' | 'lines'
  /** Never gets blank text. Throws a BadValue. */
  read(text: string): T | Promise<T>
  /** The value of an input that is not given and has no default. */
  empty?(): T
}

export function linesOf(text: string): string[] {
  return text
    .split(/\r\n?|\n/)
    .map((line) => line.trim())
    .filter((line) => line !== '')
}

export function itemsOf(text: string): string[] {
  return linesOf(text).filter((line) => !line.startsWith('#'))
}

export const text = (placeholder = 'TEXT'): Kind<string> => ({ placeholder, read: (value) => value.trim() })

/** Kept as typed, since indentation carries meaning in it. */
export const document: Kind<string> = { placeholder: 'TEXT', shape: 'lines', read: (value) => value }

export function matching(placeholder: string, pattern: RegExp, expected: string): Kind<string> {
  return {
    placeholder,
    read(value): string {
      if (pattern.test(value.trim())) return value.trim()
      throw new BadValue(`${quoted(value.trim())} is not ${expected}.`)
    },
  }
}

export function list(placeholder: string): Kind<string[]> {
  return { placeholder, shape: 'lines', read: itemsOf, empty: () => [] }
}

/** A list of single words, which commas and spaces may separate too. */
export function words<T>(item: Kind<T>): Kind<T[]> {
  return {
    placeholder: item.placeholder,
    shape: 'lines',
    empty: () => [],
    async read(value): Promise<T[]> {
      const all = itemsOf(value).flatMap((line) => line.replace(/\s#.*/, '').match(/[^\s,]+/g) ?? [])
      return [...new Set(await Promise.all(all.map(async (word) => item.read(word))))]
    },
  }
}

export function choice<const T extends string>(
  choices: readonly T[],
  aliases: Record<string, NoInfer<T>> = {},
): Kind<T> {
  const known = new Map([...choices.map((name) => [name, name] as const), ...Object.entries(aliases)])
  return {
    placeholder: choices.join('|'),
    read(value): T {
      const typed = value.trim()
      const found = known.get(typed.toLowerCase())
      if (found) return found
      throw new BadValue(`${quoted(typed)} is not ${either(choices)}.${didYouMean(typed, [...known.keys()])}`)
    },
  }
}

export const boolean: Kind<boolean> = {
  placeholder: 'true|false',
  shape: 'switch',
  read: async (value) => (await choice(['true', 'false']).read(value)) === 'true',
}

export function integer(least: number, most: number): Kind<number> {
  return {
    placeholder: 'NUMBER',
    read(value): number {
      const number = /^\d+$/.test(value.trim()) ? Number(value) : NaN
      if (number >= least && number <= most) return number
      throw new BadValue(`${quoted(value.trim())} is not a whole number from ${least} to ${most}.`)
    },
  }
}

const MILLISECONDS: Record<string, number> = { ms: 1, s: 1e3, m: 6e4, h: 36e5, d: 864e5 }
const PART = /(\d+(?:\.\d+)?) ?(ms|[smhd]) ?/gi

function millisecondsOf(typed: string): number | undefined {
  if (typed === '0') return 0
  if (typed.length > 40 || typed.replace(PART, '') !== '') return undefined
  let total = 0
  for (const [, count, unit = ''] of typed.matchAll(PART)) {
    total += Number(count) * (MILLISECONDS[unit.toLowerCase()] ?? NaN)
  }
  return Math.round(total)
}

export function duration(least: string, most: string): Kind<number> {
  return {
    placeholder: 'DURATION',
    read(value): number {
      const typed = value.trim()
      const total = millisecondsOf(typed)
      if (total === undefined) {
        throw new BadValue(`${quoted(typed)} is not a duration. Write one like 90s, 10m, 1h30m or 7d.`)
      }
      if (total >= Number(millisecondsOf(least)) && total <= Number(millisecondsOf(most))) return total
      throw new BadValue(`${quoted(typed)} is not from ${least} to ${most}.`)
    },
  }
}
