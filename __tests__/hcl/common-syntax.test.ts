import fc from 'fast-check'
import { isCommonSyntax } from '../../src/hcl/common-syntax.js'
import { checkedTokens, syntaxProblemOf } from '../../src/hcl/parser.js'
import { scan } from '../../src/hcl/scanner.js'

const ORIGIN = { name: 'The text' }

const COMMON = [
  'a = 1\nb = -1.5 # why\n',
  'a = !b && c.d[0].e >= 2 ? null : f ? "g" : h % 2\n',
  'a = b ? c ? 1 : 2 : 3 /* why */\n',
  'a = b[*].c[d + 1]\nb = c.*.d\nc = d.0.endpoint\n',
  'a = f(b, [1, 2,], c...)\nb = provider::c::d()\n',
  'a = (\n  b\n  ? c\n  : d\n).e\n',
  'a = { b = 1, "c" : 2,\n  (d) = [\n  {},\n  ]\n}\n',
  'a = [for b in c : b.d if b != e]\n',
  'a = {\n  for b, c in d ? e : f :\n  b => c... if c\n}\n',
  'a = "b\\n\\"\\u00e9 ${c("${d}")} $${e} %%{f} 100%"\n',
  'a = "%{ if b ~} ${~ c} %{ else }%{ for d, e in f }${e}%{ endfor }%{ endif }"\n',
  'a = <<-END\n  b \\q ${c}\n  END\nd = f(<<X\ne\nX\n)\n',
  'a "b" c {\n  d = 1\n  e { f = 2 }\n  e {}\n}\na {\n}\n',
  'credentials "tfe.example.com:8443" {\n  token = "a"\n}\n',
]

const PIECES = [
  ...'()[]{}"\\\n\r ,.:?=!-*/#~;$%\'é1a',
  ...'for in if else endif endfor => ... :: == ${ %{ /* */ <<X X 0. e5 \\u12 a=1 .*'.split(' '),
]

test.each(COMMON)('%j is known to be valid without the parser', async (text) => {
  expect(isCommonSyntax(scan(text, ORIGIN).tokens)).toBe(true)
  expect(await syntaxProblemOf(text)).toBeUndefined()
})

async function expectSameVerdict(text) {
  const [{ problem }, theirs] = [await checkedTokens(text, ORIGIN), await syntaxProblemOf(`${text}\n`)]
  expect([text, problem?.summary]).toEqual([text, theirs?.summary])
  return problem
}

test.each([
  'a = 1\na = 2',
  'a = 1\n/* b',
  'a {\n  b = {}',
  'a {\n  b = 1 }',
  'a { b {} }',
  'a "${b}" {}',
  'a = "b\\"\n',
  'a = "\\q"',
  'a = "${b ~ }"',
  'a = "%{ if b }%{ else }%{ else }%{ endif }"',
  'a = <<X\nb',
  'a = b.*.c.*.d',
  'a = b.0.1',
  'a = b.0.e5',
  'a = b[\n*]',
  'a = <<X\n\uFEFFX',
  'a = <<X\nX\u0085\n"\nX',
  'a = <<\uA7B9\n\uA7B9',
  'a = b ? c',
  'a = f(b..., c)',
  'a = { for = 1 }',
  'a = { b = 1\n, c = 2 }',
  'a = 1\rb = 2',
])("%j is refused in the parser's words", async (text) => {
  expect(await expectSameVerdict(text)).toBeDefined()
})

test("a damaged text gets the verdict of HashiCorp's parser", async () => {
  const edit = fc.record({ at: fc.nat(), cut: fc.nat(3), piece: fc.constantFrom('', ...PIECES) })
  const damage = (text, { at, cut, piece }) =>
    text.slice(0, at % text.length) + piece + text.slice((at % text.length) + cut)
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...COMMON),
      fc.array(edit, { minLength: 1, maxLength: 3 }),
      async (text, edits) => {
        await expectSameVerdict(edits.reduce(damage, text))
      },
    ),
    { seed: 1, numRuns: 1500, unbiased: true },
  )
})
