interface Span {
  source: string
  line: number
}

/** A name, a number, a mark such as `=` or `,`, or a line end, which is the mark `\n`. */
export interface Atom extends Span {
  kind: 'name' | 'number' | 'mark'
}

/** Brackets, and what is between them. */
export interface Group extends Span {
  kind: '(' | '[' | '{'
  tokens: Token[]
}

/** A quoted string or a heredoc. */
export interface Template extends Span {
  kind: 'template'
  parts: Part[]
}

export type Token = Atom | Group | Template

/** An interpolation `${…}` or a directive `%{…}`. Its source is the inside, without strip markers. */
export interface Sequence extends Span {
  kind: '$' | '%'
  tokens: Token[]
}

/** Text is as it evaluates: escapes are undone, strip markers and a heredoc's indent applied. */
export type Part = string | Sequence

/** Where a template has plain text, as offsets. */
export interface TextRun {
  start: number
  end: number
  style: 'quoted' | 'verbatim'
}

export function is(token: Token | undefined, source: string): boolean {
  return token?.source === source
}

export function withoutLineEnds(tokens: Token[]): Token[] {
  return tokens.filter((token) => !is(token, '\n'))
}

/** The runs of tokens between any of the marks. Empty runs are dropped. */
export function split(tokens: Token[], marks: string[]): Token[][] {
  const runs: Token[][] = [[]]
  for (const token of tokens) {
    if (marks.includes(token.source)) runs.push([])
    else runs.at(-1)?.push(token)
  }
  return runs.filter((run) => run.length > 0)
}

export function isFor(tokens: Token[]): boolean {
  const [first, second] = withoutLineEnds(tokens)
  return is(first, 'for') && second?.kind === 'name'
}

/** The elements of `[a, b]`; nothing for a `for` expression. */
export function elementsOf(group: Group): Token[][] | undefined {
  return isFor(group.tokens) ? undefined : split(withoutLineEnds(group.tokens), [','])
}

/** The entries of `{ a = b }`, where a bare key is text; nothing for a `for` expression. */
export function entriesOf(group: Group): { key: string | Token[]; value: Token[] }[] | undefined {
  if (isFor(group.tokens)) return undefined
  return split(group.tokens, [',', '\n']).map((entry) => {
    let conditions = 0
    const at = entry.findIndex((token) => {
      if (is(token, '?')) conditions++
      return is(token, '=') || (is(token, ':') && conditions-- === 0)
    })
    const key = at === 1 && entry[0]?.kind === 'name' ? entry[0].source : entry.slice(0, at)
    return { key, value: entry.slice(at + 1) }
  })
}

/** The one interpolation of a template like `"${a}"`, which has the type of `a` and is not made a string. */
export function soleInterpolation(parts: Part[]): Sequence | undefined {
  const [part] = parts
  return parts.length === 1 && typeof part === 'object' && part.kind === '$' ? part : undefined
}

/** Source for the tokens of one expression, without the comments between them. */
export function sourceOf(tokens: Token[]): string {
  let source = ''
  let previous: Token | undefined
  for (const token of tokens) {
    const joined = !previous || isTight(previous, token)
    source += (joined ? '' : ' ') + token.source + (isHeredoc(token) ? '\n' : '')
    previous = token
  }
  return source
}

function isHeredoc(token: Token): boolean {
  return token.kind === 'template' && token.source.startsWith('<<')
}

function isTight(left: Token, right: Token): boolean {
  if (is(right, '.')) return left.kind !== 'number'
  if (is(left, '.') || is(left, '::') || is(right, '::')) return true
  return left.kind !== 'mark' && (right.kind === '(' || right.kind === '[')
}
