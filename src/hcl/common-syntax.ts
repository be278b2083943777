// HashiCorp's parser takes as long to load as two Terraform commands take to run. So it is only asked about a text
// that this file does not recognise as valid.
import { is, type Part, split, type Token, withoutLineEnds } from './tokens.js'

const OPERATORS = ['+', '-', '*', '/', '%', '<', '>', '<=', '>=', '==', '!=', '&&', '||']
const NAME = /^[a-z_][\w-]*$/i
const LABEL = /^([a-z_][\w-]*|"[\w.:-]*")$/i
const STRING_START = /^("|<<-?[\w-]+\n)/

/**
 * Whether a body is valid for certain. False does not mean invalid, and is the right answer to any rare syntax. The
 * caller checks what tokens do not show: that brackets and strings are closed, escapes valid, and line ends `\n`.
 */
export function isCommonSyntax(body: Token[]): boolean {
  const assigned = new Set<string>()
  return split(body, ['\n']).every(([name, ...rest]) => {
    if (!name || !NAME.test(name.source)) return false
    if (!is(rest[0], '=')) return isBlock(rest.slice(0, -1), rest.at(-1))
    if (assigned.has(name.source)) return false
    assigned.add(name.source)
    return matches(rest.slice(1), (next) => next.expression())
  })
}

function isBlock(labels: Token[], body: Token | undefined): boolean {
  if (body?.kind !== '{' || !labels.every(({ source }) => LABEL.test(source))) return false
  const { tokens } = body
  const hasOwnLines = is(tokens[0], '\n') && is(tokens.at(-1), '\n')
  const isOneArgument = is(tokens[1], '=') && !tokens.some((token) => is(token, '\n'))
  return tokens.length === 0 || ((hasOwnLines || isOneArgument) && isCommonSyntax(tokens))
}

/** Whether `rule` takes all of the tokens, line ends aside. */
function matches(tokens: Token[], rule: (next: Cursor) => boolean): boolean {
  const cursor = new Cursor(withoutLineEnds(tokens))
  return rule(cursor) && cursor.isAtEnd
}

function isStringOrBrackets(token: Token): boolean {
  if (token.kind === 'template') return STRING_START.test(token.source) && isTemplate(token.parts)
  if (!('tokens' in token)) return false
  const { kind, tokens } = token
  if (kind === '(') return matches(tokens, (next) => next.expression())
  if (is(withoutLineEnds(tokens)[0], 'for')) return matches(tokens, (next) => next.loop(kind))
  if (kind === '[') return matches(tokens, (next) => next.list(() => next.expression()))
  return split(tokens, ['\n']).every((line) =>
    matches(line, (next) => next.list(() => next.expression() && next.take('=', ':') && next.expression())),
  )
}

function isTemplate(parts: Part[]): boolean {
  const open: string[] = []
  const isDirective = (next: Cursor): boolean => {
    if (next.take('endif')) return ['if', 'else'].includes(open.pop() ?? '')
    if (next.take('endfor')) return open.pop() === 'for'
    const keyword = ['if', 'else'].find((word) => next.take(word)) ?? 'for'
    if (keyword === 'else' && open.pop() !== 'if') return false
    open.push(keyword)
    return keyword === 'else' || (keyword === 'if' ? next.expression() : next.loopHead())
  }
  const isValid = (part: Part): boolean =>
    typeof part === 'string' ||
    matches(part.tokens, part.kind === '%' ? isDirective : (next) => next.expression())
  return parts.every(isValid) && open.length === 0
}

/** Each method takes what it is named after from the tokens, and says whether that was there. */
class Cursor {
  private at = 0

  constructor(private readonly tokens: Token[]) {}

  get isAtEnd(): boolean {
    return this.at >= this.tokens.length
  }

  take(...sources: string[]): boolean {
    return this.takeIf(({ source }) => sources.includes(source))
  }

  /** Items with commas between them, and perhaps after the last. */
  list(item: () => boolean): boolean {
    while (!this.isAtEnd) if (!item() || !(this.isAtEnd || this.take(','))) return false
    return true
  }

  expression(): boolean {
    let conditionals = 0
    while (this.operand()) {
      if (this.take('?')) conditionals++
      else if (conditionals > 0 && this.take(':')) conditionals--
      else if (!this.take(...OPERATORS)) return conditionals === 0
    }
    return false
  }

  /** `for a, b in c` */
  loopHead(): boolean {
    const hasNames = this.take('for') && this.name() && (!this.take(',') || this.name())
    return hasNames && this.take('in') && this.expression()
  }

  loop(bracket: '[' | '{'): boolean {
    if (!(this.loopHead() && this.take(':') && this.expression())) return false
    if (bracket === '{' && !(this.take('=>') && this.expression())) return false
    if (bracket === '{') this.take('...')
    return !this.take('if') || this.expression()
  }

  private operand(): boolean {
    while (this.take('-', '!'));
    if (this.takeIf(({ source }) => /^\d+(\.\d+)?$/.test(source))) return true
    return (this.name() ? this.restOfCall() : this.takeIf(isStringOrBrackets)) && this.steps()
  }

  /** What follows the first name of `a::b(c, d...)`. After a name that is no function's there is nothing to take. */
  private restOfCall(): boolean {
    if (this.take('::')) return this.name() && this.take('::') && this.name() && this.arguments()
    return this.tokens[this.at]?.kind !== '(' || this.arguments()
  }

  private arguments(): boolean {
    const isArgument = (next: Cursor): boolean => next.expression() && (!next.take('...') || next.isAtEnd)
    return this.takeIf(
      (token) => token.kind === '(' && matches(token.tokens, (next) => next.list(() => isArgument(next))),
    )
  }

  /** Any of `.name`, `[key]` and `[*]`, and of the older `.0` and `.*`, which must not be repeated. */
  private steps(): boolean {
    const isKey = (token: Token): boolean =>
      token.kind === '[' && (token.source === '[*]' || matches(token.tokens, (next) => next.expression()))
    for (let splats = 0; ;) {
      if (this.takeIf(isKey)) continue
      if (!this.take('.')) return true
      if (!this.name() && !this.index() && !(this.take('*') && ++splats === 1)) return false
    }
  }

  /** The `0` of `a.0`. In `a.0.e5`, HCL reads `0.e5` as one number. */
  private index(): boolean {
    return (
      this.takeIf(({ source }) => /^\d+$/.test(source)) &&
      !/^e(\b|\d)/i.test(this.tokens[this.at + 1]?.source ?? '')
    )
  }

  private name(): boolean {
    return this.takeIf(({ source }) => NAME.test(source))
  }

  private takeIf(test: (token: Token) => boolean): boolean {
    const token = this.tokens[this.at]
    if (!token || !test(token)) return false
    this.at++
    return true
  }
}
