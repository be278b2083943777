import type { Origin } from '../core/bad-input.js'
import { digest } from '../core/digest.js'
import { messageOf } from '../core/failure.js'
import { isCommonSyntax } from './common-syntax.js'
import { scan } from './scanner.js'
import type { TextRun, Token } from './tokens.js'

interface SyntaxProblem {
  line: number
  /** One of the parser's fixed phrases, which never quotes the text. */
  summary: string
  /** May quote the text, and so a secret. */
  detail: string
}

// hcl2json parses a text and then converts it, and we need only the first step. The conversion fails at once on a block
// type that appears both with and without a label, so we put such a pair before the text.
const PARSE_ONLY = '_ {}\n_ "_" {}\n'
const EXTRA_LINES = 2
const FIRST_PROBLEM = /^parse config: \[<text>:(\d+),[\d,-]+: ([^;]*); (.*?)(?: <text>:\d+,[\d,-]+: |\]$)/s

// Results by the text's digest. Units share child modules, and the parser takes seconds for a megabyte.
const results = new Map<string, Promise<SyntaxProblem | undefined>>()

/**
 * The first syntax error that HashiCorp's parser finds in a text in native syntax. We do not take values from that
 * parser, since hcl2json rounds big numbers, turns `%%{` into a directive, and drops lines and order.
 */
export function syntaxProblemOf(text: string): Promise<SyntaxProblem | undefined> {
  const key = digest(text)
  const result = results.get(key) ?? check(text)
  results.set(key, result)
  return result
}

async function check(text: string): Promise<SyntaxProblem | undefined> {
  const { parse } = (await import('@cdktf/hcl2json')).default
  try {
    await parse('<text>', PARSE_ONLY + text)
    return undefined
  } catch (error) {
    if (messageOf(error).startsWith('convert to HCL:')) return undefined
    const [, line, summary = '', detail = ''] = FIRST_PROBLEM.exec(messageOf(error)) ?? []
    if (!line) throw error
    return { line: Number(line) - EXTRA_LINES, summary, detail: detail.replace(/ at <text>:[\d,-]*\d/g, '') }
  }
}

const LONG_TEXT = 200
const CHUNK_SIZE = 64 * 1024
const VALID_ESCAPE =
  /\\(?:[nrt"\\]|(?:u|U0000)(?![dD][89a-fA-F])[\da-fA-F]{4}|U00(?:0[1-9a-fA-F]|10)[\da-fA-F]{4})/g

/** Scans native syntax, and checks it as HashiCorp's parser does. If there is a `problem`, the tokens are unreliable. */
export async function checkedTokens(
  text: string,
  origin: Origin,
): Promise<{ tokens: Token[]; problem?: SyntaxProblem }> {
  const { tokens, runs, isCutOff } = scan(text, origin)
  const hasBadEscape = runs.some(
    ({ start, end, style }) => style === 'quoted' && hasInvalidEscape(text.slice(start, end)),
  )
  if (!isCutOff && !hasBadEscape && !text.includes('\r') && isCommonSyntax(tokens)) return { tokens }
  const lines = withShortStrings(text, runs).split('\n')
  let start = 0
  for (const end of [...chunkEnds(tokens), lines.length]) {
    const problem = await syntaxProblemOf(`${lines.slice(start, end).join('\n')}\n`)
    if (problem)
      return { tokens, problem: { ...problem, line: Math.min(start + problem.line, lines.length - 1) } }
    start = end
  }
  return { tokens }
}

/** The parser never frees memory, so it gets a large file in chunks. These are the lines at which they end. */
function chunkEnds(tokens: Token[]): number[] {
  const ends: number[] = []
  let size = 0
  for (const { source, line } of tokens) {
    size += source.length
    if (source !== '\n' || size < CHUNK_SIZE) continue
    ends.push(line)
    size = 0
  }
  return ends
}

/**
 * The text with long strings shortened, and everything still on its line. HCL's parser takes quadratic time
 * over the lines and the `$` signs of one string: minutes for 300 KB of them.
 */
function withShortStrings(text: string, runs: TextRun[]): string {
  let result = ''
  let at = 0
  for (const { start, end, style } of runs) {
    if (end - start < LONG_TEXT) continue
    result += text.slice(at, start) + shortened(text.slice(start, end), style)
    at = end
  }
  return result + text.slice(at)
}

/** Short text with as many lines. It is invalid if the original is, so that the parser still reports that. */
function shortened(source: string, style: TextRun['style']): string {
  if (source.includes('\r')) return source
  if (style === 'quoted') return hasInvalidEscape(source) ? '\\?' : '...'
  const lineEnds = source.split('\n').length - 1
  if (lineEnds === 0) return '...'
  return `\${0/*${'\n'.repeat(lineEnds - 1)}*/}\n${source.endsWith('\n') ? '' : '...'}`
}

function hasInvalidEscape(quoted: string): boolean {
  return quoted.replace(VALID_ESCAPE, '').includes('\\')
}
