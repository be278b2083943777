import { readFileSync } from 'node:fs'
import { join, posix } from 'node:path'
import { expect, test } from '@jest/globals'
import { globSync } from 'tinyglobby'
import ts from 'typescript'
import { ROOT } from '../scripts/root.js'

/** From the top down. A folder imports only from itself and from lower layers. */
const LAYERS = [
  ['entries'],
  ['commands'],
  ['teardown'],
  ['deploy'],
  ['names'],
  ['step'],
  ['stack'],
  ['terragrunt'],
  ['units'],
  ['ledger'],
  ['isolation', 'install', 'host'],
  ['backends', 'github', 'hcl', 'hcp', 'journal', 'options', 'report', 'terraform'],
  ['model'],
]

const SRC = join(ROOT, 'src')
const files = globSync('**/*.ts', { cwd: SRC }).sort()
const imports = files.flatMap(importsOf)
const ownImports = imports.filter(({ to }) => files.includes(to))

const folderOf = (file: string) => (file.includes('/') ? file.split('/')[0]! : 'entries')
const layerOf = (file: string) => LAYERS.findIndex((layer) => layer.includes(folderOf(file)))
const arrow = ({ from, to }: { from: string; to: string }) => `${from} -> ${to}`

function importsOf(from: string) {
  const found: { from: string; to: string; kind: 'static' | 'lazy' | 'type' }[] = []
  const add = (specifier: ts.Node | undefined, kind: 'static' | 'lazy' | 'type') => {
    if (!specifier || !ts.isStringLiteral(specifier)) return
    const { text } = specifier
    const to = text.startsWith('.') ? posix.join(posix.dirname(from), text).replace(/\.js$/, '.ts') : text
    found.push({ from, to, kind })
  }
  const visit = (node: ts.Node) => {
    if (ts.isImportDeclaration(node))
      add(node.moduleSpecifier, node.importClause?.isTypeOnly ? 'type' : 'static')
    if (ts.isExportDeclaration(node)) add(node.moduleSpecifier, node.isTypeOnly ? 'type' : 'static')
    if (ts.isCallExpression(node) && node.expression.kind === ts.SyntaxKind.ImportKeyword) {
      add(node.arguments[0], 'lazy')
    }
    ts.forEachChild(node, visit)
  }
  visit(ts.createSourceFile(from, readFileSync(join(SRC, from), 'utf8'), ts.ScriptTarget.Latest))
  return found
}

test('every folder of the source belongs to a layer', () => {
  expect(files.filter((file) => layerOf(file) < 0)).toEqual([])
})

test('imports point down, and folders of one layer do not know each other', () => {
  const across = ownImports.filter(({ from, to }) => folderOf(from) !== folderOf(to))
  expect(across.length).toBeGreaterThan(0)
  expect(across.filter(({ from, to }) => layerOf(to) <= layerOf(from)).map(arrow)).toEqual([])
})

test('no file needs itself in order to run', () => {
  const cycles: string[] = []
  const cleared = new Set<string>()
  const visit = (file: string, trail: string[]) => {
    if (trail.includes(file)) cycles.push([...trail.slice(trail.indexOf(file)), file].join(' -> '))
    if (trail.includes(file) || cleared.has(file)) return
    for (const { from, to, kind } of ownImports)
      if (from === file && kind !== 'type') visit(to, [...trail, file])
    cleared.add(file)
  }
  for (const file of files) visit(file, [])
  expect(cycles).toEqual([])
})

test('one file imports the HCL parser', () => {
  expect(imports.filter(({ to }) => to === '@cdktf/hcl2json').map(({ from }) => from)).toEqual([
    'hcl/parser.ts',
  ])
})
