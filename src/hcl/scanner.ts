import { checkDepth, type Origin } from '../core/bad-input.js'
import { decode, joinText, removeIndent, stripEnd, stripStart } from './strings.js'
import type { Part, Sequence, TextRun, Token } from './tokens.js'

const IGNORED = /[ \t\r]+|(?:#|\/\/)[^\n]*|\/\*[^]*?\*\//y
const ENDLESS_COMMENT = /\/\*[^]*/y
const NAME = /[\p{ID_Start}_][\p{ID_Continue}-]*/uy
const NUMBER = /\d+(?:\.\d+)?(?:[eE][+-]?\d+)?/y
const MARK = /[=!<>]=|=>|&&|\|\||::|\.\.\.|[^]/y
const HEREDOC = /<<-?[\p{ID_Start}_][\p{ID_Continue}-]*\r?\n/uy
const QUOTED_TEXT = /[^"\\$%\n]+|\\.|\$\$\{|%%\{|[$%](?!\{)/y
const LINE_TEXT = /[^$%\n]+|\$\$\{|%%\{|[$%](?!\{)/y
const SEQUENCE = /[$%]\{~?/y
const LINE = /[^\n]*/y
const CLOSERS = { '(': ')', '[': ']', '{': '}' }

/** The tokens of native syntax, without comments. Invalid syntax is not reported: `checkedTokens` does that. */
export function scan(text: string, origin: Origin): { tokens: Token[]; runs: TextRun[]; isCutOff: boolean } {
  const scanner = new Scanner(text, origin)
  return { tokens: scanner.tokens(), runs: scanner.runs, isCutOff: scanner.isCutOff }
}

/** The parts of a string in JSON syntax. */
export function scanTemplate(text: string, origin: Origin = { name: 'An expression' }): Part[] {
  return joinText(new Scanner(text, origin).lines())
}

/** The offset just after the argument or block that begins at `start`. It may span several lines. */
export function endOfStatement(text: string, start: number, origin: Origin): number {
  const scanner = new Scanner(text, origin, start)
  scanner.tokens('\n')
  return scanner.at
}

class Scanner {
  readonly runs: TextRun[] = []
  /** Whether a bracket, a string or a comment lacks its end. */
  isCutOff = false
  private line = 1
  private depth = 0
  /** Whether the last sequence ended in `~}`, which strips the spaces from the start of the next text. */
  private stripsNext = false

  constructor(
    private readonly text: string,
    private readonly origin: Origin,
    public at = 0,
  ) {}

  /** Reads tokens up to `closer`, which is consumed but not returned. */
  tokens(closer?: string): Token[] {
    checkDepth(this.depth++, this.origin, this.line)
    const tokens: Token[] = []
    let token: Token | undefined
    while ((token = this.nextToken()) && token.source !== closer) tokens.push(token)
    if (closer && !token) this.isCutOff = true
    this.depth--
    return tokens
  }

  /** Reads a heredoc's text up to its end marker. Each line is a part, since a `~` strips only within one part. */
  lines(marker?: string): Part[] {
    const parts: Part[] = []
    while (this.at < this.text.length) {
      if (marker && this.text[this.at - 1] === '\n' && stripStart(stripEnd(this.peek(LINE))) === marker) {
        this.take(LINE)
        return parts
      }
      const source = this.takeAll(LINE_TEXT)
      // After a `$` or `%` and one space, HCL makes the line end a part of its own.
      const lineEnd = /[$%]\s$/.test(source) ? '' : this.take(/\n/y)
      this.addText(parts, source + lineEnd, 'verbatim')
      this.addSequence(parts)
    }
    if (marker) this.isCutOff = true
    return parts
  }

  private nextToken(): Token | undefined {
    this.takeAll(IGNORED)
    if (this.take(ENDLESS_COMMENT)) this.isCutOff = true
    if (this.at >= this.text.length) return undefined
    const { at, line } = this
    const source = (): string => this.text.slice(at, this.at)
    if (this.take(NAME)) return { kind: 'name', source: source(), line }
    if (this.take(NUMBER)) return { kind: 'number', source: source(), line }
    const heredoc = this.take(HEREDOC)
    if (heredoc) {
      const parts = this.lines(heredoc.replace(/^<<-?/, '').trim())
      this.stripsNext = false
      const unindented = heredoc.startsWith('<<-') ? removeIndent(parts) : parts
      return { kind: 'template', parts: joinText(unindented), source: source(), line }
    }
    const mark = this.take(MARK)
    if (mark === '"') return { kind: 'template', parts: this.quoted(), source: source(), line }
    if (mark !== '(' && mark !== '[' && mark !== '{') return { kind: 'mark', source: mark, line }
    return { kind: mark, tokens: this.tokens(CLOSERS[mark]), source: source(), line }
  }

  private quoted(): Part[] {
    const parts: Part[] = []
    do this.addText(parts, this.takeAll(QUOTED_TEXT), 'quoted')
    while (this.addSequence(parts))
    if (!this.take(/"/y)) this.isCutOff = true
    return parts
  }

  private addText(parts: Part[], source: string, style: TextRun['style']): void {
    const text = decode(source, style)
    if (text) parts.push(this.stripsNext ? stripStart(text) : text)
    this.stripsNext = false
    const start = this.at - source.length
    const last = this.runs.at(-1)
    if (last?.end === start) last.end = this.at
    else if (source) this.runs.push({ start, end: this.at, style })
  }

  private addSequence(parts: Part[]): boolean {
    const opener = this.take(SEQUENCE)
    if (!opener) return false
    const before = parts.at(-1)
    if (opener.endsWith('~') && typeof before === 'string') parts[parts.length - 1] = stripEnd(before)
    const { at, line } = this
    const tokens = this.tokens('}')
    this.stripsNext = tokens.at(-1)?.source === '~' && this.text[this.at - 2] === '~'
    if (this.stripsNext) tokens.pop()
    const source = this.text.slice(at, this.at - (this.stripsNext ? 2 : 1))
    parts.push({ kind: opener[0] as Sequence['kind'], tokens, source, line })
    return true
  }

  private peek(pattern: RegExp): string {
    pattern.lastIndex = this.at
    return pattern.test(this.text) ? this.text.slice(this.at, pattern.lastIndex) : ''
  }

  private take(pattern: RegExp): string {
    const taken = this.peek(pattern)
    this.at += taken.length
    for (let end = taken.indexOf('\n'); end >= 0; end = taken.indexOf('\n', end + 1)) this.line++
    return taken
  }

  // A repeated group in the pattern itself would overflow the stack on a long string.
  private takeAll(pattern: RegExp): string {
    const start = this.at
    while (this.take(pattern));
    return this.text.slice(start, this.at)
  }
}
